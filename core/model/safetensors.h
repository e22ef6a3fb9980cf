// The safetensors container: the header's length in 8 bytes, the header in JSON, the data.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace inkling {

struct Safetensors {
  struct Entry {
    std::vector<std::int64_t> shape;
    std::vector<float> values;  ///< Empty, unless is_float_type(type).
    std::string type = "F32";   ///< In the file that it was read from.
  };

  std::map<std::string, std::string> metadata;
  std::map<std::string, Entry> tensors;
};

/// F32, F16 or BF16.
bool is_float_type(std::string_view type);

/// Throws Error. The values take at most twice the memory of the bytes, whatever their header claims.
Safetensors parse_safetensors(std::string_view bytes);

/// With every tensor as F32. The same contents give the same bytes. Throws Error if any text is not UTF-8, or
/// if parse_safetensors() would refuse the header as too long.
std::string to_bytes(const Safetensors& file);

/// Text from a file as a message may show it: quoted, short and on one line.
std::string excerpt(std::string_view text);

}  // namespace inkling
