#include "core/model/model_file.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <fstream>
#include <sstream>

#include "core/error.h"
#include "resources/resources.h"

namespace inkling {
namespace {

constexpr std::string_view kFormat = "inkling";
constexpr std::uintmax_t kMaxFileBytes = 64 << 20;

/// No training gives a weight this large, and products of larger ones overflow in a pass.
constexpr float kMaxWeight = 1e4F;

std::vector<std::int64_t> shape_of(const NamedTensor& named) {
  if (!named.is_matrix()) return {named.tensor.columns};
  return {named.tensor.rows, named.tensor.columns};
}

std::string describe(const std::vector<std::int64_t>& shape) {
  if (shape.size() > 4) return "of " + std::to_string(shape.size()) + " dimensions";
  std::string sides;
  for (const std::int64_t side : shape) sides += (sides.empty() ? "" : ", ") + std::to_string(side);
  return "[" + sides + "]";
}

const std::string& field(const Safetensors& file, const std::string& key) {
  const auto found = file.metadata.find(key);
  if (found == file.metadata.end()) throw Error("not an Inkling model: its metadata has no '" + key + "'");
  return found->second;
}

std::vector<std::string> lines_of(const std::string& text) {
  std::vector<std::string> lines;
  std::istringstream stream(text);
  for (std::string line; std::getline(stream, line);) lines.push_back(line);
  return lines;
}

void copy_tensor(const Safetensors& file, const NamedTensor& named, std::span<float> weights) {
  const std::string subject = "tensor '" + named.name + "'";
  const auto found = file.tensors.find(named.name);
  if (found == file.tensors.end()) throw Error(subject + " is missing");
  const auto& [shape, values, type] = found->second;
  if (!is_float_type(type)) throw Error(subject + " is of type " + excerpt(type) + ", not F32, F16 or BF16");
  if (shape != shape_of(named)) {
    throw Error(subject + " has shape " + describe(shape) + ", not " + describe(shape_of(named)));
  }
  for (const float value : values) {
    if (!std::isfinite(value)) throw Error(subject + " holds NaN or infinity");
    if (std::abs(value) > kMaxWeight) throw Error(subject + " holds a weight beyond 10,000");
  }
  std::ranges::copy(values, weights.begin());
}

std::string read_bytes(const std::filesystem::path& path) {
  std::error_code error;
  const std::uintmax_t size = std::filesystem::file_size(path, error);
  if (error) throw Error(error.message());
  if (size > kMaxFileBytes) throw Error("the file is over 64 MB, larger than any model");
  std::string bytes(size, '\0');
  if (!std::ifstream(path, std::ios::binary).read(bytes.data(), std::ssize(bytes))) {
    throw Error("the file cannot be read");
  }
  return bytes;
}

template <typename Load>
auto naming_path(const std::filesystem::path& path, Load load) {
  try {
    return load();
  } catch (const Error& error) {
    throw Error(path.string() + ": " + error.what());
  }
}

}  // namespace

int metadata_number(const Safetensors& file, const std::string& key) {
  const std::string& text = field(file, key);
  int value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc{} || end != text.data() + text.size() || value < 0) {
    throw Error("its '" + key + "' is " + excerpt(text) + ", where a small whole number belongs");
  }
  return value;
}

Safetensors to_safetensors(const Model& model) {
  Safetensors file;
  file.metadata = {{"format", std::string(kFormat)},
                   {"version", std::to_string(kModelFormatVersion)},
                   {"layers", std::to_string(model.config().layers)},
                   {"heads", std::to_string(model.config().heads)},
                   {"hidden", std::to_string(model.config().hidden)}};
  for (const std::string& label : model.labels()) file.metadata["labels"] += label + '\n';
  for (const NamedTensor& named : model.table()) {
    const std::span<const float> values = model[named.tensor];
    file.tensors[named.name] = {shape_of(named), {values.begin(), values.end()}};
  }
  return file;
}

Model to_model(const Safetensors& file) {
  if (field(file, "format") != kFormat) {
    throw Error("not an Inkling model: its format is " + excerpt(field(file, "format")));
  }
  const int version = metadata_number(file, "version");
  if (version > kModelFormatVersion) {
    throw Error("the model has format version " + std::to_string(version) + " and this Inkling reads up to " +
                std::to_string(kModelFormatVersion) + "; use a newer Inkling");
  }
  Model model({.layers = metadata_number(file, "layers"),
               .heads = metadata_number(file, "heads"),
               .hidden = metadata_number(file, "hidden")},
              lines_of(field(file, "labels")));
  for (const NamedTensor& named : model.table()) {
    if (version < 2 && named.tensor.offset == model.tensors().pen_embedding.offset) continue;
    copy_tensor(file, named, model[named.tensor]);
  }
  return model;
}

Safetensors load_safetensors(const std::filesystem::path& path) {
  return naming_path(path, [&] { return parse_safetensors(read_bytes(path)); });
}

Model load_model(const std::filesystem::path& path) {
  const Safetensors file = load_safetensors(path);
  return naming_path(path, [&] { return to_model(file); });
}

Model shipped_model() { return to_model(parse_safetensors(resources::model())); }

}  // namespace inkling
