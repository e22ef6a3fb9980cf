#include "core/teaching/model_bundle.h"

#include "core/error.h"

namespace inkling {

Library ModelBundle::library(int drawings) const {
  return with_lessons(shapes.empty() ? shipped_library() : parse_library(shapes), lessons, drawings);
}

ModelBundle shipped_bundle() { return {shipped_model(), {}, {}, {}}; }

Safetensors to_safetensors(const ModelBundle& bundle) {
  Safetensors file = to_safetensors(bundle.model);
  if (!bundle.shapes.empty()) file.metadata["shapes"] = bundle.shapes;
  if (!bundle.lessons.empty()) {
    file.metadata["lessons"] = to_text(bundle.lessons);
    file.metadata["base"] = bundle.base;
  }
  return file;
}

ModelBundle load_bundle(const std::filesystem::path& path) {
  Safetensors file = load_safetensors(path);
  std::string part;
  try {
    ModelBundle bundle{to_model(file), file.metadata["shapes"], {}, file.metadata["base"]};
    part = "its lessons: ";
    if (file.metadata.contains("lessons")) bundle.lessons = parse_lessons(file.metadata["lessons"]);
    part = "its shapes: ";
    if (!bundle.shapes.empty()) parse_library(bundle.shapes);
    return bundle;
  } catch (const Error& error) {
    throw Error(path.string() + ": " + part + error.what());
  }
}

}  // namespace inkling
