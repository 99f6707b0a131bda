#include "exec/ordered_sink.h"

#include "exec/held_rows.h"

namespace firesteel {
namespace {

constexpr size_t kMostHeldBytes = size_t{64} << 20;
/// What a held batch costs besides its values.
constexpr size_t kBatchOverhead = 512;

}  // namespace

class OrderedSink::Writer final : public BatchWriter {
 public:
  explicit Writer(OrderedSink& sink) : sink_(sink) {}
  bool write(Batch batch) override { return sink_.write(std::move(batch)); }
  void end_morsel(uint32_t morsel) override { sink_.end_morsel(morsel); }

 private:
  OrderedSink& sink_;
};

std::unique_ptr<BatchWriter> OrderedSink::writer() { return std::make_unique<Writer>(*this); }

void OrderedSink::abort() {
  const std::scoped_lock lock(mutex_);
  aborted_ = true;
  progress_.notify_all();
}

bool OrderedSink::write(Batch batch) {
  std::unique_lock lock(mutex_);
  progress_.wait(lock, [&] { return aborted_ || batch.morsel == current_ || held_bytes_ < kMostHeldBytes; });
  if (aborted_) return false;
  if (batch.morsel == current_) {
    release_current(lock);
    lock.unlock();
    consume_(std::move(batch));
    return true;
  }

  lock.unlock();
  Batch copy = detach(batch);
  const size_t bytes = copy.bytes() + kBatchOverhead;
  lock.lock();
  Held& held = held_[batch.morsel];
  held.batches.push_back(std::move(copy));
  held.bytes += bytes;
  held_bytes_ += bytes;
  return true;
}

void OrderedSink::end_morsel(uint32_t morsel) {
  std::unique_lock lock(mutex_);
  held_[morsel].complete = true;
  if (morsel != current_) return;
  // A morsel that is not complete still has its own thread, which takes over from here.
  while (!aborted_ && held_[current_].complete) {
    release_current(lock);
    held_.erase(current_++);
    progress_.notify_all();
  }
}

void OrderedSink::release_current(std::unique_lock<std::mutex>& lock) {
  Held& held = held_[current_];
  if (held.batches.empty()) return;
  std::vector<Batch> batches = std::exchange(held.batches, {});
  lock.unlock();
  for (Batch& batch : batches) consume_(std::move(batch));
  lock.lock();
  held_bytes_ -= std::exchange(held.bytes, 0);
  progress_.notify_all();
}

}  // namespace firesteel
