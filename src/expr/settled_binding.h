#pragma once

#include "expr/binding.h"

namespace firesteel {

/// Binds a call of any kind and casts `arguments` until the binder asks for the types that they have, then returns
/// `finish(site, binding)`.
template <typename Binder, typename Finish>
ExprRef bind_until_settled(std::string_view name, Exprs& arguments, const SettingsRef& settings, const Binder& binder,
                           const Finish& finish) {
  constexpr int kMostRounds = 5;
  for (int round = 0; round < kMostRounds; ++round) {
    const CallSite site = make_call_site(name, arguments, *settings);
    const auto binding = binder(site);
    if (!cast_arguments(site, binding, arguments, settings)) return finish(site, binding);
  }
  fail("INTERNAL_ERROR", "The argument types of `{}` do not settle.", name);
}

}  // namespace firesteel
