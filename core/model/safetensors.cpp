#include "core/model/safetensors.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>
#include <functional>
#include <nlohmann/json.hpp>

#include "core/error.h"

namespace inkling {
namespace {

using nlohmann::json;

static_assert(std::endian::native == std::endian::little, "safetensors files are little-endian");

/// Enough for the largest shape library together with the most lessons.
constexpr std::uint64_t kMaxHeaderBytes = 32 << 20;
constexpr int kMaxHeaderDepth = 3;

json parse_header(std::string_view text) {
  return json::parse(text, [](int depth, json::parse_event_t /*event*/, json& /*value*/) {
    if (depth > kMaxHeaderDepth) throw Error("the header is nested too deeply");
    return true;
  });
}

std::vector<std::int64_t> whole_numbers(const json& list, const std::string& name) {
  const auto fits = [](const json& item) {
    return item.is_number_unsigned() && item.get<std::uint64_t>() <= INT32_MAX;
  };
  if (!list.is_array() || !std::all_of(list.begin(), list.end(), fits)) {
    throw Error("tensor " + excerpt(name) + " has an absurd shape or offset");
  }
  return list;
}

/// IEEE 754's binary16: a sign, 5 bits of exponent and 10 of fraction.
float from_float16(std::uint16_t bits) {
  const int exponent = bits >> 10 & 0x1f;
  const int fraction = bits & 0x3ff;
  float magnitude =
      std::ldexp(static_cast<float>(exponent == 0 ? 2 * fraction : 0x400 + fraction), exponent - 25);
  if (exponent == 0x1f) magnitude = fraction == 0 ? INFINITY : NAN;
  return (bits & 0x8000) != 0 ? -magnitude : magnitude;
}

/// bfloat16 is a float's upper half.
float from_bfloat16(std::uint16_t bits) { return std::bit_cast<float>(std::uint32_t{bits} << 16); }

template <typename Stored, typename Convert>
std::vector<float> decode(std::string_view bytes, Convert convert) {
  std::vector<float> values(bytes.size() / sizeof(Stored));
  for (std::size_t index = 0; index < values.size(); ++index) {
    Stored stored{};
    std::memcpy(&stored, &bytes[index * sizeof stored], sizeof stored);
    values[index] = convert(stored);
  }
  return values;
}

/// `unclaimed` is how much of the data no tensor has taken yet.
Safetensors::Entry parse_entry(const std::string& name, const json& description, std::string_view data,
                               std::int64_t& unclaimed) {
  Safetensors::Entry entry{
      .shape = whole_numbers(description.at("shape"), name), .values = {}, .type = description.at("dtype")};
  const std::vector<std::int64_t> range = whole_numbers(description.at("data_offsets"), name);
  const std::int64_t size = range.size() == 2 ? range[1] - range[0] : -1;
  std::int64_t size_as_floats = entry.type == "F32" ? 4 : 2;
  for (const std::int64_t side : entry.shape)
    size_as_floats = std::min(size_as_floats * side, std::int64_t{1} << 31);
  if (size < 0 || (is_float_type(entry.type) && size != size_as_floats)) {
    throw Error("the shape of tensor " + excerpt(name) + " does not match its size");
  }
  if (range[1] > std::ssize(data))
    throw Error("the file is truncated: tensor " + excerpt(name) + " is cut off");
  unclaimed -= size;
  if (unclaimed < 0) throw Error("tensor " + excerpt(name) + " overlaps another");

  const std::string_view bytes = data.substr(range[0], size);
  if (entry.type == "F32") entry.values = decode<float>(bytes, std::identity{});
  if (entry.type == "F16") entry.values = decode<std::uint16_t>(bytes, from_float16);
  if (entry.type == "BF16") entry.values = decode<std::uint16_t>(bytes, from_bfloat16);
  return entry;
}

void check_header_size(std::uint64_t size) {
  if (size <= kMaxHeaderBytes) return;
  throw Error("the header takes " + std::to_string(size) + " bytes, and the limit is " +
              std::to_string(kMaxHeaderBytes >> 20) + " MB");
}

}  // namespace

bool is_float_type(std::string_view type) { return type == "F32" || type == "F16" || type == "BF16"; }

Safetensors parse_safetensors(std::string_view bytes) {
  std::uint64_t header_size = 0;
  if (bytes.size() <= sizeof header_size) throw Error("the file is empty or truncated");
  std::memcpy(&header_size, bytes.data(), sizeof header_size);
  bytes.remove_prefix(sizeof header_size);
  if (bytes.front() != '{') throw Error("not a safetensors file");
  check_header_size(header_size);
  if (header_size > bytes.size()) throw Error("the file is truncated: its header is cut off");

  const std::string_view data = bytes.substr(header_size);
  std::int64_t unclaimed = std::ssize(data);
  Safetensors file;
  try {
    const json header = parse_header(bytes.substr(0, header_size));
    for (const auto& [name, description] : header.items()) {
      if (name == "__metadata__") {
        description.get_to(file.metadata);
      } else {
        file.tensors[name] = parse_entry(name, description, data, unclaimed);
      }
    }
  } catch (const json::parse_error& error) {
    throw Error("the header is not JSON, from its byte " + std::to_string(error.byte));
  } catch (const json::exception&) {
    throw Error("the header lacks a field, or has one of the wrong type");
  }
  if (unclaimed > 0) throw Error(std::to_string(unclaimed) + " bytes belong to no tensor");
  return file;
}

std::string to_bytes(const Safetensors& file) {
  json header{{"__metadata__", file.metadata}};
  std::string data;
  for (const auto& [name, entry] : file.tensors) {
    const std::size_t begin = data.size();
    data.append(reinterpret_cast<const char*>(entry.values.data()), entry.values.size() * sizeof(float));
    header[name] = {{"dtype", "F32"}, {"shape", entry.shape}, {"data_offsets", {begin, data.size()}}};
  }
  std::string text;
  try {
    text = header.dump();
  } catch (const json::type_error&) {
    throw Error("a name is not UTF-8 text");
  }
  text.resize((text.size() + 7) / 8 * 8, ' ');  // Aligns the data, for readers that map the file.
  const std::uint64_t header_size = text.size();
  check_header_size(header_size);
  return std::string(reinterpret_cast<const char*>(&header_size), sizeof header_size) + text + data;
}

std::string excerpt(std::string_view text) {
  return json(text.substr(0, 60)).dump(-1, ' ', false, json::error_handler_t::replace);
}

}  // namespace inkling
