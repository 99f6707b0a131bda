#include "base/thread_pool.h"

#include <pthread.h>
#include <sched.h>

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <exception>
#include <functional>
#include <list>
#include <mutex>
#include <system_error>
#include <vector>

#include "base/cgroup.h"
#include "base/limits.h"

namespace firesteel {
namespace {

/// Only the pages that are touched cost memory.
constexpr size_t kStackBytes = kMaxTreeDepth * 16 * 1024;

thread_local bool on_deep_stack = false;

/// Like std::jthread, which cannot choose its stack size.
class DeepStackThread {
 public:
  explicit DeepStackThread(std::function<void()> body) : body_(std::move(body)) {
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, kStackBytes);
    const int error = pthread_create(&thread_, &attributes, &run, this);
    pthread_attr_destroy(&attributes);
    if (error != 0) throw std::system_error(error, std::generic_category(), "Cannot start a thread");
  }
  DeepStackThread(const DeepStackThread&) = delete;
  DeepStackThread& operator=(const DeepStackThread&) = delete;
  ~DeepStackThread() { pthread_join(thread_, nullptr); }

 private:
  static void* run(void* self) {
    on_deep_stack = true;
    static_cast<DeepStackThread*>(self)->body_();
    return nullptr;
  }

  std::function<void()> body_;
  pthread_t thread_{};
};

/// One call of `for_each`.
struct Job {
  size_t count;
  FunctionRef<void(size_t, size_t)> task;
  std::atomic<size_t> next = 0;
  std::atomic_flag failed;
  std::exception_ptr error;
  /// Guarded by the pool's mutex.
  size_t helpers = 0;

  bool has_work() const { return next < count; }

  void work(size_t worker) {
    try {
      for (size_t index = next++; index < count; index = next++) task(index, worker);
    } catch (...) {
      next = count;
      if (!failed.test_and_set()) error = std::current_exception();
    }
  }
};

}  // namespace

struct ThreadPool::State {
  std::mutex mutex;
  std::condition_variable job_added;
  std::condition_variable helper_left;
  std::vector<Job*> jobs;
  bool stopping = false;
  std::list<DeepStackThread> helpers;

  Job* neediest_job() const {
    Job* neediest = nullptr;
    for (Job* job : jobs) {
      if (job->has_work() && (neediest == nullptr || job->helpers < neediest->helpers)) neediest = job;
    }
    return neediest;
  }

  void help(size_t worker) {
    std::unique_lock lock(mutex);
    while (!stopping) {
      Job* job = neediest_job();
      if (job == nullptr) {
        job_added.wait(lock);
        continue;
      }
      ++job->helpers;
      lock.unlock();
      job->work(worker);
      lock.lock();
      if (--job->helpers == 0) helper_left.notify_all();
    }
  }
};

ThreadPool::ThreadPool(size_t threads) : state_(std::make_unique<State>()) {
  // Worker 0 of every job is its caller.
  for (size_t worker = 1; worker < threads; ++worker) {
    state_->helpers.emplace_back([state = state_.get(), worker] { state->help(worker); });
  }
}

ThreadPool::~ThreadPool() {
  {
    const std::scoped_lock lock(state_->mutex);
    state_->stopping = true;
  }
  state_->job_added.notify_all();
  state_->helpers.clear();
}

size_t ThreadPool::threads() const { return state_->helpers.size() + 1; }

void ThreadPool::for_each(size_t count, FunctionRef<void(size_t index, size_t worker)> task) {
  if (count <= 1) {
    if (count == 1) task(0, 0);
    return;
  }
  Job job{.count = count, .task = task};
  std::unique_lock lock(state_->mutex);
  state_->jobs.push_back(&job);
  lock.unlock();
  state_->job_added.notify_all();

  job.work(0);

  lock.lock();
  std::erase(state_->jobs, &job);
  state_->helper_left.wait(lock, [&] { return job.helpers == 0; });
  if (job.error) std::rethrow_exception(job.error);
}

size_t available_cores() {
  cpu_set_t allowed;
  const size_t cores = sched_getaffinity(0, sizeof(allowed), &allowed) == 0 ? CPU_COUNT(&allowed) : 1;
  return std::min(cores, cgroup_core_limit().value_or(cores));
}

void run_with_deep_stack(FunctionRef<void()> task) {
  if (on_deep_stack) {
    task();
    return;
  }
  std::exception_ptr error;
  {
    const DeepStackThread thread([&] {
      try {
        task();
      } catch (...) {
        error = std::current_exception();
      }
    });
  }
  if (error) std::rethrow_exception(error);
}

}  // namespace firesteel
