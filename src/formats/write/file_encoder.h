#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>

#include "base/settings.h"
#include "plan/unresolved_plan.h"
#include "vector/batch.h"

namespace firesteel {

/// Writes one file. For one thread.
class FileEncoder {
 public:
  virtual ~FileEncoder() = default;
  virtual void write(const Batch& batch) = 0;
  virtual void close() = 0;
};

/// A format, with the schema and options of one write.
class OutputFormat {
 public:
  virtual ~OutputFormat() = default;
  /// As in ".snappy.parquet".
  virtual std::string extension() const = 0;
  /// The encoder holds about `memory_bytes` at most. Thread-safe.
  virtual std::unique_ptr<FileEncoder> create(const std::string& path, size_t memory_bytes) const = 0;
};

/// A write's options, over the session's settings.
struct WriteOptions {
  const Options& options;
  const Settings& settings;

  /// The option, else the setting. The setting's name may be empty.
  std::optional<std::string> find(const std::string& option, std::string_view setting = {}) const;
  /// In lower case.
  std::string word(const std::string& option, std::string_view setting, std::string_view otherwise) const;
  int64_t integer(const std::string& option, std::string_view setting, int64_t otherwise) const;
};

// These fail if the format cannot hold the schema, or an option is wrong.
std::unique_ptr<OutputFormat> make_parquet_output(const Schema& schema, const WriteOptions& options);
std::unique_ptr<OutputFormat> make_text_output(const Schema& schema, const WriteOptions& options);

[[noreturn]] void fail_unwritable_column(std::string_view format, const Field& field);

}  // namespace firesteel
