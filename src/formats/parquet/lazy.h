#pragma once

#include <atomic>
#include <memory>

#include "base/function_ref.h"

namespace firesteel {

/// A value that is made on first use. Threads that race may each make it, and all get the first one.
template <typename T>
class Lazy {
 public:
  Lazy() = default;
  Lazy(const Lazy&) = delete;
  Lazy& operator=(const Lazy&) = delete;
  ~Lazy() { delete value_.load(); }

  const T& get(FunctionRef<T()> make) const {
    T* known = value_.load(std::memory_order_acquire);
    if (known != nullptr) return *known;
    std::unique_ptr<T> made(new T(make()));
    return value_.compare_exchange_strong(known, made.get()) ? *made.release() : *known;
  }

 private:
  mutable std::atomic<T*> value_ = nullptr;
};

}  // namespace firesteel
