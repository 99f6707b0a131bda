#include "functions/string/regex.h"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

#include "base/error.h"
#include "functions/string/byte_search.h"
#include "functions/string/java_regex.h"
#include "text/utf8.h"

namespace firesteel {
namespace {

template <auto kFree>
struct Freer {
  void operator()(auto* pointer) const { kFree(pointer); }
};

template <typename T, auto kFree>
using Owned = std::unique_ptr<T, Freer<kFree>>;

constexpr size_t kFirstStackBytes = size_t{32} << 10;
constexpr size_t kMostStackBytes = size_t{256} << 20;
/// Seconds of backtracking on one string. A match cannot be cancelled, so it must end by itself.
constexpr uint32_t kMostSteps = 1'000'000'000;

PCRE2_SPTR as_units(const char* text) { return reinterpret_cast<PCRE2_SPTR>(text); }

pcre2_match_context* thread_match_context() {
  thread_local const Owned<pcre2_jit_stack, pcre2_jit_stack_free> kStack(
      pcre2_jit_stack_create(kFirstStackBytes, kMostStackBytes, nullptr));
  thread_local const auto kContext = [] {
    Owned<pcre2_match_context, pcre2_match_context_free> context(pcre2_match_context_create(nullptr));
    pcre2_jit_stack_assign(context.get(), nullptr, kStack.get());
    pcre2_set_match_limit(context.get(), kMostSteps);
    return context;
  }();
  return kContext.get();
}

std::string describe_error(int code) {
  std::array<PCRE2_UCHAR, 200> message{};
  pcre2_get_error_message(code, message.data(), message.size());
  return reinterpret_cast<const char*>(message.data());
}

}  // namespace

class Regex::Program {
 public:
  /// Null if the pattern is bad, and then `reason` says why.
  static std::unique_ptr<Program> compile(std::string_view pattern, Alphabet alphabet, std::string& reason) {
    const std::optional<std::string> translated = translate_java_regex(pattern, alphabet);
    reason = "Java's dialect does not allow it";
    if (!translated) return nullptr;
    const bool is_unicode = alphabet == Alphabet::Unicode;
    const Owned<pcre2_compile_context, pcre2_compile_context_free> context(pcre2_compile_context_create(nullptr));
    pcre2_set_newline(context.get(), is_unicode ? PCRE2_NEWLINE_ANY : PCRE2_NEWLINE_ANYCRLF);
    pcre2_set_compile_extra_options(context.get(), is_unicode ? PCRE2_EXTRA_ALLOW_SURROGATE_ESCAPES : 0);
    int error = 0;
    PCRE2_SIZE offset = 0;
    pcre2_code* code = pcre2_compile(as_units(translated->c_str()), translated->size(), is_unicode ? PCRE2_UTF : 0,
                                     &error, &offset, context.get());
    if (code != nullptr) return std::make_unique<Program>(code);
    reason = describe_error(error);
    return nullptr;
  }

  explicit Program(pcre2_code* code) : code_(code), match_(pcre2_match_data_create_from_pattern(code, nullptr)) {}

  size_t group_count() const { return pcre2_get_ovector_count(match_.get()) - 1; }
  int group_number(const std::string& name) const {
    return pcre2_substring_number_from_name(code_.get(), as_units(name.c_str()));
  }

  /// The bounds of the groups, or null.
  const size_t* match(std::string_view subject, size_t start) {
    if (!is_native_) is_native_ = pcre2_jit_compile(code_.get(), PCRE2_JIT_COMPLETE) == 0;
    const auto run = *is_native_ ? pcre2_jit_match : pcre2_match;
    const int result = run(code_.get(), as_units(subject.empty() ? "" : subject.data()), subject.size(), start,
                           PCRE2_NO_UTF_CHECK, match_.get(), thread_match_context());
    if (result == PCRE2_ERROR_NOMATCH) return nullptr;
    if (result < 0) {
      fail("INVALID_PARAMETER_VALUE.PATTERN", "The regular expression backtracks too much: {}.",
           describe_error(result));
    }
    return pcre2_get_ovector_pointer(match_.get());
  }

 private:
  Owned<pcre2_code, pcre2_code_free> code_;
  Owned<pcre2_match_data, pcre2_match_data_free> match_;
  /// Unknown until the first match, since binding compiles a pattern only to check it.
  std::optional<bool> is_native_;
};

Regex::Regex(std::string_view pattern) : is_empty_(pattern.empty()), literal_(regex_literal(pattern)) {
  if (literal_) return;
  std::string reason;
  unicode_program_ = Program::compile(make_valid_utf8(pattern), Alphabet::Unicode, reason);
  if (!unicode_program_) {
    fail("INVALID_PARAMETER_VALUE.PATTERN", "'{}' is not a valid regular expression: {}.", pattern, reason);
  }
  if (is_ascii(pattern)) ascii_program_ = Program::compile(pattern, Alphabet::Ascii, reason);
}

Regex::~Regex() = default;

size_t Regex::group_count() const { return literal_ ? 0 : unicode_program_->group_count(); }

std::optional<size_t> Regex::find_group(const std::string& name) const {
  const int number = literal_ ? -1 : unicode_program_->group_number(name);
  return number < 0 ? std::nullopt : std::optional<size_t>(number);
}

void Regex::search(std::string_view text) {
  const bool is_plain = is_ascii(text);
  program_ = is_plain && ascii_program_ ? ascii_program_.get() : unicode_program_.get();
  subject_ = text;
  if (!is_plain && !is_valid_utf8(text)) {
    repaired_ = make_valid_utf8(text);
    subject_ = repaired_;
  }
  next_start_ = 0;
}

bool Regex::next() {
  if (next_start_ > subject_.size()) return false;
  if (literal_) {
    const size_t start = find_bytes(subject_, *literal_, next_start_);
    literal_bounds_ = {start, start + literal_->size()};
    bounds_ = start == std::string_view::npos ? nullptr : literal_bounds_.data();
  } else {
    bounds_ = program_->match(subject_, next_start_);
  }
  if (bounds_ == nullptr) return false;
  next_start_ = match_end();
  if (match_end() == match_start())
    next_start_ += next_start_ < subject_.size() ? character_bytes(subject_[next_start_]) : 1;
  return true;
}

std::string_view Regex::group(size_t index) const {
  const size_t start = bounds_[2 * index];
  return start == PCRE2_UNSET ? std::string_view() : subject_.substr(start, bounds_[(2 * index) + 1] - start);
}

const std::vector<std::string_view>& Regex::split(std::string_view text, int limit) {
  parts_.clear();
  search(text);
  size_t start = 0;
  while ((limit <= 0 || std::ssize(parts_) + 1 < limit) && next()) {
    // An empty match at the very start makes no empty part.
    if (match_end() == 0) continue;
    parts_.push_back(subject_.substr(start, match_start() - start));
    start = match_end();
  }
  // In Spark the empty pattern gives just the characters, without the empty part that Java puts after them.
  if (!is_empty_ || parts_.empty() || start < subject_.size()) parts_.push_back(subject_.substr(start));
  return parts_;
}

}  // namespace firesteel
