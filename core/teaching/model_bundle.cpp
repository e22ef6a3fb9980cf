#include "core/teaching/model_bundle.h"

#include "core/error.h"

namespace inkling {
namespace {

ModelBundle to_bundle(Safetensors file) {
  std::string part;
  try {
    ModelBundle bundle{to_model(file), file.metadata["shapes"], {}, file.metadata["base"]};
    part = "its lessons: ";
    if (file.metadata.contains("lessons")) bundle.lessons = parse_lessons(file.metadata["lessons"]);
    part = "its shapes: ";
    if (!bundle.shapes.empty()) parse_library(bundle.shapes);
    return bundle;
  } catch (const Error& error) {
    throw Error(part + error.what());
  }
}

}  // namespace

Library ModelBundle::library(int drawings) const {
  return with_lessons(shapes.empty() ? shipped_library() : parse_library(shapes), lessons, drawings);
}

ModelBundle shipped_bundle() { return {shipped_model(), {}, {}, {}}; }

Safetensors to_safetensors(const ModelBundle& bundle) {
  Safetensors file = to_safetensors(bundle.model);
  if (!bundle.shapes.empty()) file.metadata["shapes"] = bundle.shapes;
  if (!bundle.lessons.empty()) {
    file.metadata["lessons"] = to_text(bundle.lessons, DrawingText::kHex);
    file.metadata["base"] = bundle.base;
  }
  return file;
}

std::string weights_file(const ModelBundle& bundle) {
  try {
    std::string bytes = to_bytes(to_safetensors(bundle));
    to_bundle(parse_safetensors(bytes));
    return bytes;
  } catch (const Error& error) {
    throw Error(std::string("the weights cannot be saved: ") + error.what());
  }
}

ModelBundle load_bundle(const std::filesystem::path& path) {
  Safetensors file = load_safetensors(path);
  try {
    return to_bundle(std::move(file));
  } catch (const Error& error) {
    throw Error(path.string() + ": " + error.what());
  }
}

}  // namespace inkling
