#include "tables/opened_files.h"

#include <algorithm>
#include <tuple>

#include "formats/file_source.h"

namespace firesteel {
namespace {

auto identity_of(const ReadFiles& read) { return std::tie(read.paths, read.format, read.options, read.schema); }

}  // namespace

SourceRef OpenedFiles::open(const ReadFiles& read, uint64_t generation, const QueryContext& context) {
  const std::scoped_lock lock(mutex_);
  if (std::exchange(generation_, generation) != generation) entries_.clear();
  const auto found =
      std::ranges::find_if(entries_, [&](const Entry& entry) { return identity_of(entry.read) == identity_of(read); });
  if (found != entries_.end()) return found->source;
  entries_.push_back({.read = read, .source = open_file_source(read, context)});
  return entries_.back().source;
}

}  // namespace firesteel
