#pragma once

#include <memory>
#include <string>
#include <vector>

#include "formats/records/line_reader.h"

// What text, JSON and CSV share: files are cut into lines, and a parser turns those into rows.

namespace firesteel {

struct Framing {
  /// Each file is one text, for the parser to cut.
  bool whole_files = false;
  /// Empty for LF, CR and CRLF.
  std::string separator;

  /// From `lineSep` and the flag of that name.
  static Framing of(const ReadOptions& options, std::string_view whole_files_option);
  std::vector<FileSplit> split(std::span<const DataFile> files, const QueryContext& context) const;
  /// Calls `take` with flat vectors of the split's texts until it returns false. Returns the bytes read.
  size_t read(const FileSplit& split, const QueryContext& context, FunctionRef<bool(const Vector&)> take) const;
};

/// For one thread.
class RecordParser {
 public:
  virtual ~RecordParser() = default;
  virtual void start(const FileSplit& /*split*/) {}
  /// A column for each wanted field. Throws DamagedFile.
  virtual Batch parse(const Vector& texts) = 0;
};

struct WantedFields {
  /// All that the files hold.
  Schema stored;
  /// Positions in `stored`, ascending.
  std::vector<size_t> positions;

  Schema schema() const;
};

class RecordFormat : public FileFormat {
 public:
  explicit RecordFormat(Framing framing) : framing_(std::move(framing)) {}

  std::unique_ptr<MorselSource> scan(FileSet files, ScanRequest request, const QueryContext& context,
                                     OperatorMetrics& metrics) const final;
  double estimated_rows(const FileSet& files) const final;

  virtual std::unique_ptr<RecordParser> make_parser(const WantedFields& wanted) const = 0;
  const Framing& framing() const { return framing_; }

 private:
  Framing framing_;
};

}  // namespace firesteel
