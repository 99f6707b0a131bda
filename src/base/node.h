#pragma once

#include <string_view>

#include "base/error.h"

namespace firesteel {

/// The part of a tree node that says what it is. A node holds one plain struct, which has a unique `kName`.
/// The set is open, so that each stage declares the nodes that only it needs.
class Node {
 public:
  std::string_view node_name() const { return *name_; }

  template <typename Payload>
  bool is() const {
    return name_ == &Payload::kName;
  }
  template <typename Payload>
  const Payload* try_as() const {
    return is<Payload>() ? static_cast<const Payload*>(payload_) : nullptr;
  }
  template <typename Payload>
  const Payload& as() const {
    if (!is<Payload>()) fail("INTERNAL_ERROR", "Expected a {} node but found {}.", Payload::kName, *name_);
    return *static_cast<const Payload*>(payload_);
  }
  bool same_kind(const Node& other) const { return name_ == other.name_; }

 protected:
  template <typename Payload>
  void hold(const Payload& payload) {
    name_ = &Payload::kName;
    payload_ = &payload;
  }

 private:
  const std::string_view* name_ = nullptr;
  const void* payload_ = nullptr;
};

}  // namespace firesteel
