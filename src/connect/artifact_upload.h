#pragma once

#include <optional>
#include <string>

#include "connect/client_session.h"

namespace firesteel {

/// One AddArtifacts call, by which a client uploads large local data.
class ArtifactUpload {
 public:
  explicit ArtifactUpload(std::shared_ptr<ClientSession> client) : client_(std::move(client)) {}

  void receive(const proto::AddArtifactsRequest& request);
  proto::AddArtifactsResponse finish();

 private:
  struct Artifact {
    std::string name;
    int64_t missing_chunks = 0;
    std::string bytes;
    bool intact = true;
  };

  void begin(const std::string& name, int64_t chunks);
  void append(const proto::AddArtifactsRequest::ArtifactChunk& chunk);
  void expect_no_partial_artifact() const;

  std::shared_ptr<ClientSession> client_;
  std::optional<Artifact> partial_;
  proto::AddArtifactsResponse response_;
};

proto::ArtifactStatusesResponse find_artifacts(const proto::ArtifactStatusesRequest& request, ClientSession& client);

}  // namespace firesteel
