#include "connect/error_details.h"

#include <google/rpc/error_details.pb.h>
#include <unicode/unistr.h>

namespace firesteel {
namespace {

/// The message travels twice, once percent-encoded, and clients accept 8 KiB of metadata.
constexpr size_t kMaxStatusMessageBytes = 1024;
/// gRPC's INTERNAL, as Spark uses. Clients retry some other codes for minutes.
constexpr int kInternalCode = 13;

/// The JVM class that Spark would throw.
std::string exception_class(const Error& error) {
  if (error.condition() == "SQL_CONF_NOT_FOUND") return "org.apache.spark.SparkNoSuchElementException";
  switch (error.kind()) {
    case ErrorKind::Parse:
      return "org.apache.spark.sql.catalyst.parser.ParseException";
    case ErrorKind::Analysis:
      return "org.apache.spark.sql.AnalysisException";
    case ErrorKind::Arithmetic:
      return "java.lang.ArithmeticException";
    case ErrorKind::NumberFormat:
      return "java.lang.NumberFormatException";
    case ErrorKind::DateTime:
      return "java.time.DateTimeException";
    case ErrorKind::ArrayIndex:
      return "java.lang.ArrayIndexOutOfBoundsException";
    case ErrorKind::IllegalArgument:
      return "java.lang.IllegalArgumentException";
    case ErrorKind::Unsupported:
      return "java.lang.UnsupportedOperationException";
    case ErrorKind::Runtime:
      return "org.apache.spark.SparkRuntimeException";
    case ErrorKind::General:
      break;
  }
  return "org.apache.spark.SparkException";
}

/// A message may quote any bytes of the user's data, and a client drops one that is not UTF-8.
std::string as_valid_text(std::string_view bytes) {
  std::string text;
  return icu::UnicodeString::fromUTF8(bytes).toUTF8String(text);
}

}  // namespace

Error current_error() {
  try {
    throw;
  } catch (const Error& error) {
    return error;
  } catch (const std::bad_alloc&) {
    return {"UNABLE_TO_ACQUIRE_MEMORY", "The system refused to give the query more memory."};
  } catch (const std::exception& error) {
    return {"INTERNAL_ERROR", error.what()};
  }
}

bool fits_in_status(const Error& error) { return std::string_view(error.what()).size() <= kMaxStatusMessageBytes; }

google::rpc::Status to_status(const Error& error, const std::string& error_id) {
  google::rpc::ErrorInfo info;
  info.set_reason(exception_class(error));
  info.set_domain("org.apache.spark");
  auto& metadata = *info.mutable_metadata();
  metadata["classes"] = fmt::format(R"(["{}"])", info.reason());
  metadata["errorClass"] = error.condition();
  if (!error.sql_state().empty()) metadata["sqlState"] = std::string(error.sql_state());
  if (!error_id.empty()) metadata["errorId"] = error_id;

  google::rpc::Status status;
  status.set_code(kInternalCode);
  status.set_message(as_valid_text(std::string_view(error.what()).substr(0, kMaxStatusMessageBytes)));
  status.add_details()->PackFrom(info);
  return status;
}

void describe_error(const Error& error, proto::FetchErrorDetailsResponse& response) {
  response.set_root_error_idx(0);
  auto& details = *response.add_errors();
  details.add_error_type_hierarchy(exception_class(error));
  details.set_message(as_valid_text(error.what()));
  details.mutable_spark_throwable()->set_error_class(error.condition());
  details.mutable_spark_throwable()->set_sql_state(std::string(error.sql_state()));
}

}  // namespace firesteel
