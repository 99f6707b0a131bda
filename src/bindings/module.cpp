#include <nanobind/nanobind.h>
#include <nanobind/stl/string.h>

#include "connect/server.h"

namespace nb = nanobind;

NB_MODULE(_engine, module) {
  using firesteel::ConnectServer;
  nb::class_<ConnectServer>(module, "Server").def("__init__", [](ConnectServer* self, const std::string& address) {
    new (self) ConnectServer({.address = address});
  });
}
