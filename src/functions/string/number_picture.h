#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "types/data_type.h"
#include "types/value.h"

namespace firesteel {

/// The format of `to_number` and `to_char`, such as "S$9,990.00".
class NumberPicture {
 public:
  /// Fails with INVALID_FORMAT.
  explicit NumberPicture(std::string_view picture);

  /// The decimal that holds whatever the picture reads.
  DataType type() const;

  /// The unscaled value, if the text fits the picture.
  std::optional<Int128> parse(std::string_view text) const;

  /// `number` is plain decimal text. One with too many digits comes out as #s.
  void format(std::string_view number, std::string& result) const;

 private:
  enum class Sign : uint8_t { None, PlusOrMinus, Minus, Brackets };

  /// The digits between two commas.
  struct Group {
    size_t digits = 0;
    /// It starts with 0, so it is never shorter.
    bool is_exact = false;
  };

  struct Reading;

  static Sign take_sign(std::string_view& rest);
  static std::vector<Group> read_groups(std::string_view digits);
  static bool read_digits(Reading& reading, const std::vector<Group>& groups, std::string& digits);
  static void read_sign(Reading& reading, Sign sign);
  static void append_sign(std::string& result, Sign sign, bool is_negative);
  void append_whole_digits(std::string& result, std::string_view digits) const;

  Sign leading_sign_ = Sign::None;
  bool leading_dollar_ = false;
  std::vector<Group> whole_groups_;
  size_t whole_digits_ = 0;
  bool has_point_ = false;
  size_t scale_ = 0;
  Sign trailing_sign_ = Sign::None;
};

}  // namespace firesteel
