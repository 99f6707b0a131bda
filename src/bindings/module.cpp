#include <nanobind/nanobind.h>
#include <nanobind/stl/map.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/vector.h>

#include "base/thread_pool.h"
#include "connect/server.h"
#include "functions/registry.h"
#include "sql/parser.h"

namespace firesteel {
namespace {

namespace nb = nanobind;

/// Lets Python say when the server stops, which its garbage collector does not promise.
class ServerHandle {
 public:
  ServerHandle(std::string address, std::string token, Settings::Values settings, std::string tls_certificate,
               std::string tls_key, std::optional<int> idle_seconds)
      : server_(std::make_unique<ConnectServer>(ServerOptions{
            .address = std::move(address),
            .token = std::move(token),
            .tls_certificate = std::move(tls_certificate),
            .tls_key = std::move(tls_key),
            .idle_limit = std::optional<std::chrono::seconds>(idle_seconds),
            .settings = std::move(settings),
        })),
        port_(server_->port()) {}

  int port() const { return port_; }

  void stop() {
    auto server = std::move(server_);
    const nb::gil_scoped_release release;
    server.reset();
  }

 private:
  std::unique_ptr<ConnectServer> server_;
  int port_;
};

void define_module(nb::module_& module) {
  using nb::literals::operator""_a;
  nb::class_<ServerHandle>(module, "Server")
      .def(nb::init<std::string, std::string, Settings::Values, std::string, std::string, std::optional<int>>(),
           "address"_a, "token"_a, "settings"_a, "tls_certificate"_a = "", "tls_key"_a = "",
           "idle_seconds"_a = nb::none())
      .def_prop_ro("port", &ServerHandle::port)
      .def("stop", &ServerHandle::stop);
  module.def("split_statements", &split_statements);
  module.def("available_cores", &available_cores);
  module.def("function_names", [] { return FunctionRegistry::builtins().names(); });
  // A session that is still open at exit is not a leak.
  nb::set_leak_warnings(false);
}

}  // namespace
}  // namespace firesteel

NB_MODULE(_engine, module) { firesteel::define_module(module); }
