#include <unicode/brkiter.h>
#include <unicode/uchar.h>

#include "functions/string/string_binding.h"

namespace firesteel {
namespace {

/// Finds sentences and words by the rules of a locale, given as in "en_US".
class Segmenter {
 public:
  explicit Segmenter(std::string_view locale_name) {
    const icu::Locale locale(std::string(locale_name).c_str());
    UErrorCode status = U_ZERO_ERROR;
    sentences_.reset(icu::BreakIterator::createSentenceInstance(locale, status));
    words_.reset(icu::BreakIterator::createWordInstance(locale, status));
    if (U_FAILURE(status) != 0) fail("INVALID_PARAMETER_VALUE.STRING", "There is no locale '{}'.", locale_name);
  }

  void append_sentences(std::string_view text, VectorBuilder& sentences) {
    const icu::UnicodeString units = icu::UnicodeString::fromUTF8(text);
    sentences_->setText(units);
    for (int32_t start = 0, end = sentences_->next(); end != icu::BreakIterator::DONE;
         start = end, end = sentences_->next()) {
      append_words(units.tempSubStringBetween(start, end), sentences.child(0));
      sentences.end_nested();
    }
  }

 private:
  /// Unlike ICU, Java keeps letters that a hyphen joins in one word.
  static bool is_at_inner_hyphen(const icu::UnicodeString& sentence, int32_t boundary) {
    const int32_t hyphen = sentence[boundary] == u'-' ? boundary : boundary - 1;
    return sentence[hyphen] == u'-' && u_isalpha(sentence.char32At(hyphen - 1)) != 0 &&
           u_isalpha(sentence.char32At(hyphen + 1)) != 0;
  }

  void append_words(const icu::UnicodeString& sentence, VectorBuilder& words) {
    words_->setText(sentence);
    for (int32_t start = 0, end = words_->next(); end != icu::BreakIterator::DONE; end = words_->next()) {
      if (is_at_inner_hyphen(sentence, end)) continue;
      if (u_isalnum(sentence.char32At(start)) != 0) {
        std::string word;
        words.append_string(sentence.tempSubStringBetween(start, end).toUTF8String(word));
      }
      start = end;
    }
  }

  std::unique_ptr<icu::BreakIterator> sentences_;
  std::unique_ptr<icu::BreakIterator> words_;
};

ScalarBinding bind_sentences(const CallSite& site) {
  const auto write = [segmenter = LastCompiled<Segmenter>()](const KernelCall& call, size_t row,
                                                             VectorBuilder& output) mutable {
    if (!call[0].is_valid(row)) return output.append_null();
    const auto text_of = [&](size_t index) { return call[index].is_valid(row) ? call[index].string_at(row) : ""; };
    segmenter.of(fmt::format("{}_{}", text_of(1), text_of(2))).append_sentences(text_of(0), output.child(0));
    output.end_nested();
  };
  const DataType type = DataType::array(DataType::array(TypeKind::String, false), false);
  return with_defaults(site, per_row_with_nulls(std::vector<DataType>(3, TypeKind::String), type, write).nullable(),
                       {Value::of_bytes(""), Value::of_bytes("")});
}

void add_functions(FunctionRegistry& registry) { registry.add("sentences", bind_sentences); }

const FunctionFamily kFamily(add_functions);

}  // namespace
}  // namespace firesteel
