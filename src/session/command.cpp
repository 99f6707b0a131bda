#include "session/command.h"

#include <algorithm>

namespace firesteel {

const Command* find_command(const Plan& plan) {
  static const Commands kCommands = [] {
    Commands all;
    for (const Commands& family :
         {view_commands(), setting_commands(), query_commands(), variable_commands(), catalog_commands()}) {
      all.insert(all.end(), family.begin(), family.end());
    }
    return all;
  }();
  const auto found = std::ranges::find(kCommands, plan.node_name(), &Command::name);
  return found == kCommands.end() ? nullptr : &*found;
}

}  // namespace firesteel
