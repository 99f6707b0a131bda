#pragma once

#include <span>
#include <string>
#include <vector>

#include "analyzer/expr_resolver.h"

namespace firesteel {

/// Fails with FIELD_NOT_FOUND or AMBIGUOUS_REFERENCE_TO_FIELDS.
size_t find_field(const Schema& fields, const std::string& name, bool case_sensitive);

/// A field of a struct, or of each struct in an array.
Resolved field_at(const Resolved& container, size_t position, const SettingsRef& settings);

/// `container[key]`.
Resolved extract_value(const Resolved& container, const Resolved& key, const SettingsRef& settings);

/// `container.a.b`, named after the last part.
Resolved extract_path(Resolved container, std::span<const std::string> path, const SettingsRef& settings);

/// A struct that is null where `like` is, if that is given.
ExprRef make_struct(const std::vector<std::string>& names, const Exprs& values, const SettingsRef& settings,
                    const ExprRef& like = nullptr);

/// An array of what `transform` makes of each item.
ExprRef transform_items(const ExprRef& array, FunctionRef<ExprRef(const ExprRef&)> transform,
                        const SettingsRef& settings);

/// `withField` if `arguments` are a struct and a value, and `dropFields` if they are a struct alone.
Resolved update_field(const std::vector<Resolved>& arguments, const NameParts& path, const SettingsRef& settings);

/// The struct without the field at `path`, which exists.
ExprRef drop_field(const ExprRef& structure, std::span<const std::string> path, const SettingsRef& settings);

}  // namespace firesteel
