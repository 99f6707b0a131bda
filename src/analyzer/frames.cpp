#include "analyzer/frames.h"

#include <algorithm>

namespace firesteel {
namespace {

void collect_frames(const Frames& frames, int64_t id, size_t depth, std::vector<FrameMatch>& matches) {
  for (const auto& frame : frames) {
    if (frame->id == id) {
      matches.push_back({frame->scope.get(), depth});
    } else {
      collect_frames(frame->inputs, id, depth + 1, matches);
    }
  }
}

}  // namespace

std::vector<FrameMatch> find_frames(const Frames& frames, int64_t id) {
  std::vector<FrameMatch> matches;
  collect_frames(frames, id, 0, matches);
  std::ranges::stable_sort(matches, {}, &FrameMatch::depth);
  return matches;
}

AttributeRef attribute_with_origin(const Scope& scope, ColumnId origin) {
  for (const Attributes* attributes : {&scope.visible, &scope.hidden}) {
    const auto found = std::ranges::find(*attributes, origin, &Attribute::origin);
    if (found != attributes->end()) return *found;
  }
  return nullptr;
}

void fail_foreign_frame(const NameParts& name) {
  fail("CANNOT_RESOLVE_DATAFRAME_COLUMN", "{} was taken from a DataFrame that this one is not made from.",
       quoted_name(name));
}

void fail_ambiguous_frame(const NameParts& name) {
  fail("AMBIGUOUS_COLUMN_REFERENCE",
       "{} was taken from a DataFrame that is on both sides of a join. Give each side a name with `alias`, and "
       "qualify the column with it.",
       quoted_name(name));
}

}  // namespace firesteel
