#include <openssl/evp.h>
#include <zlib.h>

#include <array>

#include "functions/string/string_binding.h"
#include "text/hex_text.h"

namespace firesteel {
namespace {

/// Looking an algorithm up costs more than digesting a short value, so each is kept with its context.
class Digest {
 public:
  explicit Digest(std::string_view name)
      : algorithm_(EVP_MD_fetch(nullptr, std::string(name).c_str(), nullptr), EVP_MD_free) {
    if (!algorithm_) unsupported(fmt::format("{} with this system's OpenSSL", name));
  }

  std::string_view in_hex(std::string_view bytes) {
    std::array<unsigned char, EVP_MAX_MD_SIZE> digest{};
    unsigned int size = 0;
    if (EVP_DigestInit_ex2(context_.get(), algorithm_.get(), nullptr) == 0 ||
        EVP_DigestUpdate(context_.get(), bytes.data(), bytes.size()) == 0 ||
        EVP_DigestFinal_ex(context_.get(), digest.data(), &size) == 0) {
      internal_error("OpenSSL could not compute a digest.");
    }
    hex_.clear();
    append_hex(hex_, {reinterpret_cast<const char*>(digest.data()), size}, LetterCase::Lower);
    return hex_;
  }

 private:
  std::unique_ptr<EVP_MD, decltype(&EVP_MD_free)> algorithm_;
  std::unique_ptr<EVP_MD_CTX, decltype(&EVP_MD_CTX_free)> context_{EVP_MD_CTX_new(), EVP_MD_CTX_free};
  std::string hex_;
};

ScalarBinding digesting(std::string_view name) {
  return scalar(
      [name, digest = LastCompiled<Digest>()](Bytes input) mutable { return digest.of(name).in_hex(input.bytes); });
}

/// Empty if SHA-2 has no such size.
std::string_view sha2_name(int32_t bits) {
  if (bits == 0 || bits == 256) return "SHA256";
  if (bits == 224) return "SHA224";
  if (bits == 384) return "SHA384";
  return bits == 512 ? "SHA512" : "";
}

int64_t checksum(Bytes input) {
  return static_cast<int64_t>(crc32_z(0, reinterpret_cast<const Bytef*>(input.bytes.data()), input.bytes.size()));
}

void add_functions(FunctionRegistry& registry) {
  const auto sha2 = [digest = LastCompiled<Digest>()](Bytes input, int32_t bits) mutable -> Checked<std::string_view> {
    const std::string_view name = sha2_name(bits);
    if (name.empty()) return kNullResult;
    return digest.of(name).in_hex(input.bytes);
  };
  registry.add("md5", {digesting("MD5")});
  registry.add("sha1", {digesting("SHA1")});
  registry.alias("sha1", {"sha"});
  registry.add("sha2", {scalar(sha2).on_fault(OnFault::Null)});
  registry.add("crc32", {scalar<checksum>()});
}

const FunctionFamily kFamily(add_functions);

}  // namespace
}  // namespace firesteel
