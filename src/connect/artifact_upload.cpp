#include "connect/artifact_upload.h"

#include <zlib.h>

namespace firesteel {

void ArtifactUpload::receive(const proto::AddArtifactsRequest& request) {
  if (request.has_begin_chunk()) {
    begin(request.begin_chunk().name(), request.begin_chunk().num_chunks());
    append(request.begin_chunk().initial_chunk());
  } else if (request.has_chunk()) {
    append(request.chunk());
  }
  for (const auto& artifact : request.batch().artifacts()) {
    begin(artifact.name(), 1);
    append(artifact.data());
  }
}

proto::AddArtifactsResponse ArtifactUpload::finish() {
  expect_no_partial_artifact();
  return std::move(response_);
}

void ArtifactUpload::begin(const std::string& name, int64_t chunks) {
  expect_no_partial_artifact();
  if (!name.starts_with("cache/")) unsupported(fmt::format("adding the artifact `{}`", name));
  partial_ = Artifact{.name = name, .missing_chunks = chunks};
}

void ArtifactUpload::append(const proto::AddArtifactsRequest::ArtifactChunk& chunk) {
  if (!partial_) reject_message("A chunk belongs to no artifact.");
  Artifact& artifact = *partial_;
  const auto checksum = crc32_z(0, reinterpret_cast<const Bytef*>(chunk.data().data()), chunk.data().size());
  artifact.intact = artifact.intact && std::cmp_equal(checksum, chunk.crc());
  artifact.bytes += chunk.data();
  if (--artifact.missing_chunks > 0) return;

  auto& summary = *response_.add_artifacts();
  summary.set_name(artifact.name);
  summary.set_is_crc_successful(artifact.intact);
  if (artifact.intact) client_->artifacts.add(artifact.name, std::make_shared<std::string>(std::move(artifact.bytes)));
  partial_.reset();
}

void ArtifactUpload::expect_no_partial_artifact() const {
  if (partial_) reject_message(fmt::format("The upload of `{}` stopped early.", partial_->name));
}

proto::ArtifactStatusesResponse find_artifacts(const proto::ArtifactStatusesRequest& request, ClientSession& client) {
  proto::ArtifactStatusesResponse response;
  for (const auto& name : request.names()) {
    (*response.mutable_statuses())[name].set_exists(client.artifacts.find(name) != nullptr);
  }
  return response;
}

}  // namespace firesteel
