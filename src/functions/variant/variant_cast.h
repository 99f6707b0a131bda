#pragma once

#include <memory>
#include <optional>
#include <span>

#include "functions/cast.h"
#include "text/variant/variant.h"

namespace firesteel {

/// Nothing stands for null.
using Variants = std::vector<std::optional<Variant>>;

/// Views of a flat vector's cells.
Variants variants_of(const Vector& vector);

/// Casts variants to any type that they can hold. Atoms are sorted by their own types and cast a vector at a time.
class VariantCaster {
 public:
  /// If it does not raise, a value that cannot be cast becomes null, at whatever depth.
  VariantCaster(bool raises, const Settings& settings);

  Vector cast(const Variants& variants, const DataType& type) const;

 private:
  Vector to_variants(const Variants& variants) const;
  Vector to_atoms(const Variants& variants, const DataType& type) const;
  Vector to_lists(const Variants& variants, const DataType& type) const;
  Vector to_structs(const Variants& variants, const DataType& type) const;
  /// Whether the variant is a container of the kind that `type` needs.
  bool fits(const std::optional<Variant>& variant, const DataType& type) const;
  void refuse(const Variant& variant, const DataType& type) const;

  bool raises_;
  SettingsRef settings_;
  TimeZone zone_;
};

/// One of the two types is VARIANT.
ScalarBinding bind_variant_cast(const DataType& from, const DataType& to, CastMode mode, const Settings& settings);

}  // namespace firesteel
