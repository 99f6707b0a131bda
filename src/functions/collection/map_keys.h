#pragma once

#include "functions/function.h"

namespace firesteel {

/// Holds the keys of new maps to Spark's rules.
class KeyRules {
 public:
  /// Fails if a map cannot have keys of this type.
  KeyRules(const CallSite& site, const DataType& key_type);

  /// Fails on a null key, and on a repeated one unless the settings let the last value win.
  Vector enforce(const Vector& maps) const;

 private:
  bool last_wins_;
};

}  // namespace firesteel
