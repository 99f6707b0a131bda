#include <algorithm>

#include "functions/registry.h"
#include "functions/window.h"

namespace firesteel {
namespace {

/// A row's place in its partition, counted from 0.
struct Place {
  Row position;
  Row first_peer;
  Row peers_end;
  Row earlier_peer_groups;
  Row partition_size;
};

template <typename Body>
WindowBinding by_place(std::vector<DataType> parameters, Body body) {
  using Result = decltype(body(Place{}));
  const DataType type = std::is_same_v<Result, double> ? TypeKind::Double : TypeKind::Int;
  WindowBinding binding{{.parameters = std::move(parameters), .type = type, .nullability = Nullable::Never}};
  binding.kernel = [type, body](const WindowInput& input) {
    Vector results = Vector::allocate(type, input.rows);
    auto* values = results.mutable_values<Result>();
    for (Row row = 0, groups = 0; row < input.rows; ++row) {
      const Row first = input.partition.begin[row];
      groups = row == first ? 0 : groups + static_cast<Row>(input.peers.begin[row] == row);
      values[row] = body({.position = row - first,
                          .first_peer = input.peers.begin[row] - first,
                          .peers_end = input.peers.end[row] - first,
                          .earlier_peer_groups = groups,
                          .partition_size = input.partition.end[row] - first});
    }
    return results;
  };
  return binding;
}

template <typename Body>
void add_ranking(FunctionRegistry& registry, std::string_view name, const std::string& display, Body body) {
  registry.add_window(name, [display, body](const CallSite& site, bool /*ignore_nulls*/) {
    // The ranks accept arguments and ignore them, as Spark's do.
    site.expect_count(0, site.name.ends_with("rank") ? kAnyCount : 0);
    WindowBinding binding = by_place(site.types(), body);
    binding.display = display;
    return binding;
  });
}

WindowBinding bind_ntile(const CallSite& site, bool /*ignore_nulls*/) {
  site.expect_count(0, 1);
  if (site.size() == 1 && !site.type(0).is(TypeKind::Int)) site.reject(0, "INT");
  const int64_t buckets = site.size() == 1 ? site.constant(0).integer() : 1;
  if (buckets <= 0) fail("DATATYPE_MISMATCH.VALUE_OUT_OF_RANGE", "`ntile` needs at least one bucket, not {}.", buckets);
  WindowBinding binding = by_place(site.types(), [count = static_cast<Row>(buckets)](Place place) {
    // The first buckets take one more row each, until the remainder is used up.
    const Row size = place.partition_size / count;
    const Row larger = place.partition_size % count;
    const bool in_larger = place.position < larger * (size + 1);
    return 1 + (in_larger ? place.position / (size + 1) : (place.position - larger) / size);
  });
  if (site.size() == 0) binding.display = "ntile(1)";
  return binding;
}

void add_functions(FunctionRegistry& registry) {
  add_ranking(registry, "row_number", "row_number()", [](Place place) { return place.position + 1; });
  add_ranking(registry, "rank", "RANK()", [](Place place) { return place.first_peer + 1; });
  add_ranking(registry, "dense_rank", "DENSE_RANK()", [](Place place) { return place.earlier_peer_groups + 1; });
  add_ranking(registry, "percent_rank", "PERCENT_RANK()", [](Place place) {
    return static_cast<double>(place.first_peer) / std::max<Row>(place.partition_size - 1, 1);
  });
  add_ranking(registry, "cume_dist", "cume_dist()",
              [](Place place) { return static_cast<double>(place.peers_end) / place.partition_size; });
  registry.add_window("ntile", bind_ntile);
}

const FunctionFamily kFamily(add_functions);

}  // namespace
}  // namespace firesteel
