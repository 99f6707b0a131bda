#include <openssl/evp.h>
#include <openssl/rand.h>

#include <array>

#include "base/ascii.h"
#include "functions/string/string_binding.h"

// A ciphertext is the initialisation vector, the encrypted bytes and then, for GCM, the tag.

namespace firesteel {
namespace {

using Text = std::string_view;

constexpr size_t kBlockBytes = 16;

struct Mode {
  Text name;
  /// What DEFAULT stands for, and the only padding that the mode takes.
  Text padding;
  size_t vector_bytes;
  size_t tag_bytes;
};

constexpr std::array<Mode, 3> kModes = {
    {{"ECB", "PKCS", 0, 0}, {"CBC", "PKCS", kBlockBytes, 0}, {"GCM", "NONE", 12, 16}}};

constexpr Fault kUnknownMode{"UNSUPPORTED_FEATURE.AES_MODE",
                             "AES takes ECB or CBC with PKCS padding, or GCM with NONE"};
constexpr Fault kBadKey{"INVALID_PARAMETER_VALUE.AES_KEY_LENGTH", "An AES key has 16, 24 or 32 bytes"};
constexpr Fault kBadVector{"INVALID_PARAMETER_VALUE.AES_IV_LENGTH",
                           "An initialisation vector has 16 bytes for CBC, 12 for GCM"};
constexpr Fault kUnwantedVector{"UNSUPPORTED_FEATURE.AES_MODE_IV", "ECB takes no initialisation vector"};
constexpr Fault kUnwantedData{"UNSUPPORTED_FEATURE.AES_MODE_AAD", "Only GCM takes additional authenticated data"};
constexpr Fault kUndecryptable{"INVALID_PARAMETER_VALUE.AES_CRYPTO_ERROR", "The key is wrong or the input is damaged"};

const unsigned char* as_octets(Text text) { return reinterpret_cast<const unsigned char*>(text.data()); }

const Mode* find_mode(Text name, Text padding) {
  for (const Mode& mode : kModes) {
    const bool pads_so = equals_ignoring_case(padding, mode.padding) || equals_ignoring_case(padding, "DEFAULT");
    if (equals_ignoring_case(name, mode.name) && pads_so) return &mode;
  }
  return nullptr;
}

/// One of OpenSSL's ciphers, kept from row to row.
class Cipher {
 public:
  explicit Cipher(Text name)
      : algorithm_(EVP_CIPHER_fetch(nullptr, std::string(name).c_str(), nullptr), EVP_CIPHER_free) {
    if (!algorithm_) unsupported(fmt::format("{} with this system's OpenSSL", name));
  }

  bool start(Text key, Text vector, Text additional_data, bool encrypts) {
    int size = 0;
    return EVP_CipherInit_ex2(context_.get(), algorithm_.get(), as_octets(key), as_octets(vector), encrypts ? 1 : 0,
                              nullptr) == 1 &&
           (additional_data.empty() || EVP_CipherUpdate(context_.get(), nullptr, &size, as_octets(additional_data),
                                                        static_cast<int>(additional_data.size())) == 1);
  }

  bool append_all(std::string& result, Text input) {
    const size_t start = result.size();
    result.resize(start + input.size() + kBlockBytes);
    auto* output = reinterpret_cast<unsigned char*>(&result[start]);
    int size = 0;
    int last_size = 0;
    const bool succeeded =
        EVP_CipherUpdate(context_.get(), output, &size, as_octets(input), static_cast<int>(input.size())) == 1 &&
        EVP_CipherFinal_ex(context_.get(), output + size, &last_size) == 1;
    result.resize(start + size + last_size);
    return succeeded;
  }

  /// Reads or sets the tag, as `request` says, if there is one.
  bool exchange_tag(int request, std::string& tag) {
    return tag.empty() || EVP_CIPHER_CTX_ctrl(context_.get(), request, static_cast<int>(tag.size()), tag.data()) == 1;
  }

 private:
  std::unique_ptr<EVP_CIPHER, decltype(&EVP_CIPHER_free)> algorithm_;
  std::unique_ptr<EVP_CIPHER_CTX, decltype(&EVP_CIPHER_CTX_free)> context_{EVP_CIPHER_CTX_new(), EVP_CIPHER_CTX_free};
};

class Aes {
 public:
  Checked<Bytes> encrypt(Text input, Text key, const Mode* mode, Text vector, Text additional_data) {
    if (const Fault* fault = check(key, mode, additional_data)) return *fault;
    if (!vector.empty() && vector.size() != mode->vector_bytes)
      return mode->vector_bytes == 0 ? kUnwantedVector : kBadVector;
    result_ = vector.empty() ? random_bytes(mode->vector_bytes) : vector;
    Cipher& cipher = cipher_for(key, *mode);
    std::string tag(mode->tag_bytes, '\0');
    if (!cipher.start(key, result_, additional_data, /*encrypts=*/true) || !cipher.append_all(result_, input) ||
        !cipher.exchange_tag(EVP_CTRL_AEAD_GET_TAG, tag)) {
      internal_error("OpenSSL could not encrypt a value.");
    }
    return Bytes{result_ += tag};
  }

  Checked<Bytes> decrypt(Text input, Text key, const Mode* mode, Text additional_data) {
    if (const Fault* fault = check(key, mode, additional_data)) return *fault;
    if (input.size() < mode->vector_bytes + mode->tag_bytes) return kUndecryptable;
    const Text encrypted = input.substr(mode->vector_bytes, input.size() - mode->vector_bytes - mode->tag_bytes);
    std::string tag(input.substr(input.size() - mode->tag_bytes));
    if (encrypted.empty() && tag.empty()) return Bytes{};
    result_.clear();
    Cipher& cipher = cipher_for(key, *mode);
    if (!cipher.start(key, input, additional_data, /*encrypts=*/false) ||
        !cipher.exchange_tag(EVP_CTRL_AEAD_SET_TAG, tag) || !cipher.append_all(result_, encrypted)) {
      return kUndecryptable;
    }
    return Bytes{result_};
  }

 private:
  static const Fault* check(Text key, const Mode* mode, Text additional_data) {
    if (key.size() != 16 && key.size() != 24 && key.size() != 32) return &kBadKey;
    if (mode == nullptr) return &kUnknownMode;
    return mode->tag_bytes == 0 && !additional_data.empty() ? &kUnwantedData : nullptr;
  }

  static std::string random_bytes(size_t count) {
    std::string bytes(count, '\0');
    if (count > 0 && RAND_bytes(reinterpret_cast<unsigned char*>(bytes.data()), static_cast<int>(count)) != 1) {
      internal_error("OpenSSL has no random bytes to give.");
    }
    return bytes;
  }

  Cipher& cipher_for(Text key, const Mode& mode) {
    return cipher_.of(fmt::format("AES-{}-{}", key.size() * 8, mode.name));
  }

  LastCompiled<Cipher> cipher_;
  std::string result_;
};

/// Raises faults without the row's arguments, which hold the key and the plain text.
Checked<Bytes> without_arguments(Checked<Bytes> result) {
  if (result.fault != nullptr) fail(result.fault->condition, "{}.", result.fault->message);
  return result;
}

bool draws_random_vectors(const CallSite& site) {
  const std::string* mode = site.size() > 2 ? constant_text(site, 2) : nullptr;
  if (mode != nullptr && equals_ignoring_case(*mode, "ECB")) return false;
  if (site.size() <= 4) return true;
  const std::optional<Value>& vector = site.arguments[4].constant;
  return vector && vector->form() == Value::Form::Bytes && vector->bytes().empty();
}

ScalarBinding bind_encrypt(const CallSite& site) {
  const auto encrypt = [aes = Aes()](Bytes input, Bytes key, Text mode, Text padding, Bytes vector,
                                     Bytes data) mutable {
    return without_arguments(aes.encrypt(input.bytes, key.bytes, find_mode(mode, padding), vector.bytes, data.bytes));
  };
  ScalarBinding binding =
      with_defaults(site, scalar(encrypt).nullable(),
                    {Value::of_bytes("GCM"), Value::of_bytes("DEFAULT"), Value::of_bytes(""), Value::of_bytes("")});
  // Computed once for each distinct input, the ciphertexts would show which rows are equal.
  binding.deterministic = site.arguments.front().constant || !draws_random_vectors(site);
  return binding;
}

ScalarBinding bind_decrypt(const CallSite& site) {
  const bool tries = site.name == "try_aes_decrypt";
  const auto decrypt = [tries, aes = Aes()](Bytes input, Bytes key, Text mode, Text padding, Bytes data) mutable {
    const Checked<Bytes> result = aes.decrypt(input.bytes, key.bytes, find_mode(mode, padding), data.bytes);
    return tries ? result : without_arguments(result);
  };
  return with_defaults(site, scalar(decrypt).nullable().on_fault(tries ? OnFault::Null : OnFault::Raise),
                       {Value::of_bytes("GCM"), Value::of_bytes("DEFAULT"), Value::of_bytes("")});
}

void add_functions(FunctionRegistry& registry) {
  registry.add("aes_encrypt", bind_encrypt);
  registry.add("aes_decrypt", bind_decrypt);
  registry.alias("aes_decrypt", {"try_aes_decrypt"});
}

const FunctionFamily kFamily(add_functions);

}  // namespace
}  // namespace firesteel
