#pragma once

#include <string>

#include "base/settings.h"
#include "plan/commands.h"
#include "vector/batch.h"

namespace firesteel {

/// What `df.show()` prints, or a notebook displays. Rows past `show.rows` are not drawn, but noted.
std::string draw_table(const Table& table, const ShowRows& show, const Settings& settings);

}  // namespace firesteel
