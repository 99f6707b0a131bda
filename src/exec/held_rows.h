#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "exec/pipeline.h"

// Rows that an operator keeps in memory.

namespace firesteel {

/// The batches of each morsel, in order.
using Partitions = std::vector<std::vector<Batch>>;

/// A copy that pins no page, dictionary or hash table that the rows came from. Its columns are flat or narrow.
Batch detach(const Batch& batch);

/// Runs `input` and keeps its rows. With `wanted`, it may stop once it has that many of the first rows.
Partitions collect_partitions(Stream input, const Workers& workers, std::optional<size_t> wanted = std::nullopt);
std::vector<Batch> collect_batches(Stream input, const Workers& workers, std::optional<size_t> wanted = std::nullopt);

/// Joins detached batches into one of flat columns, on all threads, freeing them as it goes.
Batch join_batches(const Schema& schema, std::vector<Batch> batches, const Workers& workers);

/// The rows from `offset` on, at most `count` of them.
std::vector<Batch> slice_batches(const std::vector<Batch>& batches, size_t offset, size_t count);
size_t count_rows(const std::vector<Batch>& batches);

/// A morsel for each partition.
std::shared_ptr<MorselSource> read_partitions(Partitions partitions, const QueryContext& context);
/// Morsels of a size that suits the threads.
std::shared_ptr<MorselSource> read_batches(const std::vector<Batch>& batches, const QueryContext& context);

}  // namespace firesteel
