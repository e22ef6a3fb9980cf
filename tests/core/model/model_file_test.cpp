#include "core/model/model_file.h"

#include <gmock/gmock.h>

#include <cmath>
#include <fstream>
#include <iterator>
#include <limits>

#include "core/model/pass.h"
#include "core/random.h"
#include "tests/app/failure.h"
#include "tests/core/model/reference.h"

namespace inkling {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Safetensors small_file() { return to_safetensors(scrambled_model({1, 2, 16}, 2)); }

std::string refusal(std::string_view bytes) {
  return failure_of([&] { to_model(parse_safetensors(bytes)); });
}
std::string refusal(const Safetensors& file) { return refusal(to_bytes(file)); }

std::string with_header(const std::string& header, std::size_t data_bytes = 0) {
  const std::uint64_t size = header.size();
  return std::string(reinterpret_cast<const char*>(&size), sizeof size) + header +
         std::string(data_bytes, '\0');
}

std::string tensor(const std::string& name, const std::string& shape, const std::string& offsets,
                   const std::string& type = "F32") {
  return '"' + name + R"(":{"dtype":")" + type + R"(","shape":)" + shape + R"(,"data_offsets":)" + offsets +
         "}";
}

TEST(Model, CountsItsWeightsAndWork) {
  const Model model = scrambled_model({}, kMaxLabels);
  EXPECT_EQ(model.weights().size(), 3 * 1024 + 2 * (8 * 4096 + 5 * 64 + 128) + 1024 + 16 + 385 * 65);
  EXPECT_EQ(model.macs(), 1'163'264 + 385 * 64);
}

TEST(Model, RefusesSizesAndLabelsThatTheNetworkCannotHave) {
  const auto refused = [](Config config, std::vector<std::string> labels) {
    return failure_of([&] { return Model(config, labels); });
  };
  EXPECT_THAT(refused({0, 4, 128}, {"a"}), HasSubstr("layers"));
  EXPECT_THAT(refused({2, 3, 128}, {"a"}), HasSubstr("heads"));
  EXPECT_THAT(refused({2, 4, 100}, {"a"}), HasSubstr("multiple of 16"));
  EXPECT_THAT(refused({}, {}), HasSubstr("1 to 384 labels"));
  EXPECT_THAT(refused({}, {"a", "a"}), HasSubstr("twice"));
  EXPECT_THAT(refused({}, {"a\nb"}), HasSubstr("one line"));
}

TEST(ModelFile, ComesBackTheSame) {
  const Model model = random_model({3, 8, 48}, {"\"quoted\"", "猫", " spaced "}, 5);
  EXPECT_TRUE(to_model(parse_safetensors(to_bytes(to_safetensors(model)))) == model);
  EXPECT_FALSE(random_model(model.config(), model.labels(), 6) == model);
}

TEST(ModelFile, OfVersion1GivesWhatItGaveAndIgnoresThePen) {
  const std::filesystem::path samples = INKLING_SAMPLES;
  const Model model = load_model(samples / "version-1.safetensors");
  // Its first line is a grid. Then come what 0.1.0 made of it: the probabilities, "finished" and the scores.
  std::ifstream expected(samples / "version-1.txt");
  std::string hex;
  expected >> hex;
  const Grid ink = from_hex(hex);
  const std::vector<float> outputs(std::istream_iterator<float>(expected), {});
  ASSERT_EQ(outputs.size(), kCells + 1 + model.labels().size());
  for (const Grid& pen : {Grid{}, ink}) {
    Prediction prediction;
    Pass(model).run({ink, {}, pen}, prediction);
    std::vector<float> actual(prediction.probabilities.begin(), prediction.probabilities.end());
    actual.push_back(prediction.finished);
    std::copy_n(prediction.scores.begin(), model.labels().size(), std::back_inserter(actual));
    EXPECT_THAT(actual, testing::Pointwise(testing::FloatNear(1e-5F), outputs));
  }
}

TEST(ModelFile, OfVersion2NeedsItsPenEmbedding) {
  Safetensors file = small_file();
  file.tensors.erase("pen_embedding");
  EXPECT_EQ(refusal(file), "tensor 'pen_embedding' is missing");
}

TEST(ModelFile, IgnoresTheTypeOfATensorUnlessItIsUsed) {
  const Safetensors::Entry counter =
      parse_safetensors(with_header("{" + tensor("steps", "[1]", "[0,8]", "I64") + "}", 8))
          .tensors.at("steps");
  Safetensors file = small_file();
  file.tensors["steps"] = counter;
  EXPECT_TRUE(to_model(file) == to_model(small_file()));
  file.tensors["output"] = counter;
  EXPECT_EQ(failure_of([&] { to_model(file); }), R"(tensor 'output' is of type "I64", not F32, F16 or BF16)");
}

TEST(Safetensors, ReadsBothKindsOf16BitFloat) {
  const auto read = [](const std::string& type, std::array<std::uint16_t, 5> bits) {
    const std::string data(reinterpret_cast<const char*>(bits.data()), sizeof bits);
    return parse_safetensors(with_header("{" + tensor("a", "[5]", "[0,10]", type) + "}") + data)
        .tensors.at("a")
        .values;
  };
  constexpr float kInfinity = std::numeric_limits<float>::infinity();
  EXPECT_THAT(read("F16", {0x3c00, 0xc100, 0x7bff, 0x0001, 0xfc00}),
              ElementsAre(1, -2.5F, 65504, 0x1p-24F, -kInfinity));
  EXPECT_THAT(read("BF16", {0x3f80, 0xc020, 0x3e20, 0x0000, 0x7f80}),
              ElementsAre(1, -2.5F, 0.15625F, 0, kInfinity));
}

TEST(Safetensors, RefusesToWriteWhatItWouldNotRead) {
  Safetensors file = small_file();
  file.metadata["notes"].resize(32 << 20, 'a');
  EXPECT_THAT(failure_of([&] { to_bytes(file); }), HasSubstr("the limit is 32 MB"));
}

TEST(ModelFile, RefusesEveryTruncation) {
  const std::string bytes = to_bytes(small_file());
  for (std::size_t size = 0; size < bytes.size(); size += size < 20 ? 1 : 997) {
    ASSERT_THAT(refusal(bytes.substr(0, size)), HasSubstr("truncated")) << size;
  }
  EXPECT_THAT(refusal(bytes.substr(0, bytes.size() - 1)), HasSubstr("truncated"));
  EXPECT_THAT(refusal(bytes + "more"), HasSubstr("4 bytes belong to no tensor"));
}

TEST(ModelFile, NamesATensorThatIsMissingOrOfTheWrongShape) {
  Safetensors file = small_file();
  file.tensors["output"].shape = {16, 64};
  EXPECT_EQ(refusal(file), "tensor 'output' has shape [16, 64], not [64, 16]");
  file.tensors.erase("position");
  EXPECT_EQ(refusal(file), "tensor 'position' is missing");
}

TEST(ModelFile, RefusesWeightsThatAreNoNumbers) {
  for (const float value : {std::nanf(""), -std::numeric_limits<float>::infinity(), 1e30F}) {
    Safetensors file = small_file();
    file.tensors["layers.0.key"].values[9] = value;
    EXPECT_THAT(refusal(file), HasSubstr("'layers.0.key' holds"));
  }
}

TEST(ModelFile, RefusesANewerVersionBeforeAnythingElse) {
  Safetensors file;
  file.metadata = {{"format", "inkling"}, {"version", "3"}};
  EXPECT_THAT(refusal(file), HasSubstr("format version 3"));
}

TEST(ModelFile, RefusesOtherModelsAndAbsurdSizes) {
  EXPECT_THAT(refusal(Safetensors{}), HasSubstr("not an Inkling model"));
  for (const char* layers : {"2000000000", "99999999999999", "-1", "1.5", ""}) {
    Safetensors file = small_file();
    file.metadata["layers"] = layers;
    EXPECT_THAT(refusal(file), HasSubstr("layers"));
  }
}

TEST(Safetensors, RefusesAbsurdHeaders) {
  EXPECT_THAT(refusal("\x89PNG\r\n\x1a\n and so on"), HasSubstr("not a safetensors file"));
  EXPECT_THAT(refusal(std::string(8, '\xff') + "{}"), HasSubstr("the limit is 32 MB"));
  EXPECT_THAT(refusal(with_header("{oops")), HasSubstr("not JSON"));
  EXPECT_THAT(refusal(with_header("{\"a\":" + std::string(100'000, '['))), HasSubstr("nested too deeply"));
  EXPECT_THAT(refusal(with_header(R"({"a":1})")), HasSubstr("wrong type"));
  const auto refused = [](const std::string& tensors) {
    return refusal(with_header("{" + tensors + "}", 8));
  };
  EXPECT_THAT(refused(tensor("a", "[-2]", "[0,8]")), HasSubstr("absurd"));
  EXPECT_THAT(refused(tensor("a", "[18446744073709551615]", "[0,8]")), HasSubstr("absurd"));
  EXPECT_THAT(refused(tensor("a", "[2147483647,2147483647,2147483647]", "[0,8]")),
              HasSubstr("does not match"));
  EXPECT_THAT(refused(tensor("a", "[2]", "[8,0]")), HasSubstr("does not match"));
  EXPECT_THAT(refused(tensor("a", "[2]", "[0,8]") + "," + tensor("b", "[2]", "[0,8]")),
              HasSubstr("overlaps"));
}

TEST(ModelFile, ADamagedHeaderGivesAModelOrOneLine) {
  const std::string bytes = to_bytes(small_file());
  const int header = static_cast<int>(bytes.rfind("]}}"));
  Random random(1);
  for (int round = 0; round < 2000; ++round) {
    std::string damaged = bytes;
    damaged[random.below(header)] = static_cast<char>(random.below(256));
    ASSERT_THAT(refusal(damaged), testing::Not(HasSubstr("\n")));
  }
}

TEST(ModelFile, NamesThePathThatItCannotRead) {
  EXPECT_THAT(failure_of([] { load_model("no/such.safetensors"); }), HasSubstr("no/such.safetensors: "));
}

}  // namespace
}  // namespace inkling
