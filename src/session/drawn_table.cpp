#include "session/drawn_table.h"

#include <absl/strings/str_replace.h>
#include <unicode/unistr.h>
#include <unicode/ustring.h>

#include <algorithm>
#include <array>

#include "text/cell_text.h"
#include "text/html_text.h"

namespace firesteel {
namespace {

constexpr size_t kNarrowestColumn = 3;

struct Cell {
  std::string text;
  /// As Spark reckons it: UTF-16 units, with East Asian wide characters counted twice.
  size_t width;
};
using Line = std::vector<Cell>;

bool is_wide(char16_t unit) {
  constexpr auto kRanges = std::to_array<std::pair<char16_t, char16_t>>({{0x1100, 0x115F},
                                                                         {0x2E80, 0xA4CF},
                                                                         {0xAC00, 0xD7A3},
                                                                         {0xF900, 0xFAFF},
                                                                         {0xFE10, 0xFE19},
                                                                         {0xFE30, 0xFE6F},
                                                                         {0xFF00, 0xFF60},
                                                                         {0xFFE0, 0xFFE6}});
  return std::ranges::any_of(kRanges, [&](const auto& range) { return unit >= range.first && unit <= range.second; });
}

Cell make_cell(const std::string& raw, int32_t truncate) {
  const std::string escaped = absl::StrReplaceAll(
      raw, {{"\n", "\\n"}, {"\r", "\\r"}, {"\t", "\\t"}, {"\f", "\\f"}, {"\b", "\\b"}, {"\v", "\\v"}, {"\a", "\\a"}});
  icu::UnicodeString units = icu::UnicodeString::fromUTF8(escaped);
  if (truncate > 0 && units.length() > truncate) {
    const bool has_ellipsis = truncate > 3;
    const int32_t kept = has_ellipsis ? truncate - 3 : truncate;
    units.truncate(kept);
    // Java prints half of a surrogate pair as a question mark.
    if (U16_IS_LEAD(units[kept - 1])) units.setCharAt(kept - 1, u'?');
    if (has_ellipsis) units.append(u"...", 3);
  }
  const std::span<const char16_t> span(units.getBuffer(), static_cast<size_t>(units.length()));
  Cell cell{.width = span.size() + static_cast<size_t>(std::ranges::count_if(span, is_wide))};
  units.toUTF8String(cell.text);
  return cell;
}

/// The header, then the rows.
std::vector<Line> make_lines(const Table& table, const ShowRows& show, const Settings& settings) {
  std::vector<Line> lines(1);
  for (const Field& field : table.schema) lines.front().push_back(make_cell(field.name, 0));
  CellWriter writer(TextStyle::of_table(settings));
  const Batch all = concatenate(table.schema, table.batches);
  for (size_t row = 0; row < all.rows && std::cmp_less(row, show.rows); ++row) {
    Line& line = lines.emplace_back();
    for (const Vector& column : all.columns)
      line.push_back(make_cell(std::string(writer.text(column, row)), show.truncate));
  }
  return lines;
}

std::string pad(const Cell& cell, size_t width, bool align_right = false) {
  const std::string spaces(width - cell.width, ' ');
  return align_right ? spaces + cell.text : cell.text + spaces;
}

std::string draw_grid(const std::vector<Line>& lines, bool align_right) {
  std::vector<size_t> widths(lines.front().size(), kNarrowestColumn);
  for (const Line& line : lines) {
    for (size_t column = 0; column < line.size(); ++column)
      widths[column] = std::max(widths[column], line[column].width);
  }
  std::string rule = widths.empty() ? "++" : "+";
  for (const size_t width : widths) rule.append(width, '-').push_back('+');
  rule += '\n';

  std::string text = rule;
  for (const Line& line : lines) {
    text += widths.empty() ? "||" : "|";
    for (size_t column = 0; column < line.size(); ++column)
      text += pad(line[column], widths[column], align_right) + '|';
    text += '\n';
    if (&line == &lines.front()) text += rule;
  }
  return text + rule;
}

size_t widest_cell(std::span<const Line> lines) {
  size_t width = kNarrowestColumn;
  for (const Line& line : lines) {
    for (const Cell& cell : line) width = std::max(width, cell.width);
  }
  return width;
}

std::string draw_records(std::span<const Line> lines) {
  const Line& names = lines.front();
  const std::span<const Line> records = lines.subspan(1);
  const size_t name_width = widest_cell(lines.first(1));
  const size_t value_width = widest_cell(records);
  std::string text;
  for (size_t index = 0; index < records.size(); ++index) {
    text += fmt::format("{:-<{}}\n", fmt::format("-RECORD {}", index), name_width + value_width + 5);
    for (size_t column = 0; column < names.size(); ++column) {
      text += fmt::format(" {} | {} \n", pad(names[column], name_width), pad(records[index][column], value_width));
    }
  }
  return text;
}

std::string draw_html(const std::vector<Line>& lines) {
  std::string text = "<table border='1'>\n";
  for (const Line& line : lines) {
    const std::string_view tag = &line == &lines.front() ? "th" : "td";
    text += "<tr>";
    for (const Cell& cell : line) text += fmt::format("<{0}>{1}</{0}>", tag, escape_html(cell.text));
    text += "</tr>\n";
  }
  return text + "</table>\n";
}

}  // namespace

std::string draw_table(const Table& table, const ShowRows& show, const Settings& settings) {
  const std::vector<Line> lines = make_lines(table, show, settings);
  const std::string note = std::cmp_greater(table.rows(), show.rows)
                               ? fmt::format("only showing top {} {}", show.rows, show.rows == 1 ? "row" : "rows")
                               : "";
  if (show.html) return draw_html(lines) + (note.empty() ? "" : note + "\n");
  if (!show.vertical) return draw_grid(lines, show.truncate > 0) + note;
  return lines.size() == 1 ? "(0 rows)" : draw_records(lines) + note;
}

}  // namespace firesteel
