#pragma once

#include <algorithm>
#include <cstddef>
#include <cstring>
#include <memory>
#include <span>
#include <type_traits>
#include <utility>

namespace firesteel {

/// Shared bytes charged to the memory budget. Small ones come from a per-thread cache, so one a batch is cheap.
class Buffer {
 public:
  /// This many bytes past the end may be read and overwritten, so that wide loads and stores need no tail loop.
  static constexpr size_t kPadding = 64;

  Buffer() = default;
  /// Uninitialised, and aligned to 64 bytes.
  static Buffer allocate(size_t bytes);
  static Buffer zeroed(size_t bytes);

  template <typename T = char>
  T* data() const {
    return static_cast<T*>(data_.get());
  }
  size_t size() const { return size_; }
  explicit operator bool() const { return data_ != nullptr; }

  /// Whether nobody else can see these bytes, so that they may be reused.
  bool unique() const { return data_.use_count() == 1; }
  /// Keeps the bytes alive.
  const std::shared_ptr<void>& owner() const { return data_; }
  Buffer slice(size_t offset, size_t bytes) const { return {std::shared_ptr<void>(data_, data() + offset), bytes}; }

 private:
  Buffer(std::shared_ptr<void> data, size_t size) : data_(std::move(data)), size_(size) {}

  std::shared_ptr<void> data_;
  size_t size_ = 0;
};

/// A growable array in a Buffer: what operators use in place of std::vector for anything that grows with the data.
template <typename T>
class BufferOf {
 public:
  BufferOf() = default;
  /// The elements are uninitialised.
  explicit BufferOf(size_t size) { resize(size); }
  BufferOf(size_t size, const T& fill) { resize(size, fill); }
  BufferOf(BufferOf&& other) noexcept { *this = std::move(other); }
  BufferOf& operator=(BufferOf&& other) noexcept {
    buffer_ = std::exchange(other.buffer_, {});
    size_ = std::exchange(other.size_, 0);
    return *this;
  }

  T* data() const { return buffer_.data<T>(); }
  size_t size() const { return size_; }
  bool empty() const { return size_ == 0; }
  T& operator[](size_t index) const { return data()[index]; }
  T* begin() const { return data(); }
  T* end() const { return data() + size_; }
  std::span<T> first(size_t count) const { return {data(), count}; }
  const Buffer& buffer() const { return buffer_; }

  void reserve(size_t capacity) {
    static_assert(std::is_trivially_copyable_v<T>);
    if (capacity * sizeof(T) > buffer_.size()) grow(capacity);
  }
  /// New elements are uninitialised.
  void resize(size_t size) {
    reserve(size);
    size_ = size;
  }
  void resize(size_t size, const T& fill) {
    reserve(size);
    if (size > size_) std::fill(data() + size_, data() + size, fill);
    size_ = size;
  }
  /// Adds `count` uninitialised elements and returns the first.
  T* extend(size_t count) {
    resize(size_ + count);
    return end() - count;
  }
  void push_back(T value) { *extend(1) = value; }
  void clear() { size_ = 0; }

 private:
  [[gnu::noinline]] void grow(size_t capacity) {
    Buffer larger = Buffer::allocate(std::max(capacity * sizeof(T), 2 * buffer_.size()));
    if (size_ > 0) std::memcpy(larger.data(), buffer_.data(), size_ * sizeof(T));
    buffer_ = std::move(larger);
  }

  Buffer buffer_;
  size_t size_ = 0;
};

}  // namespace firesteel
