#include "tests/fuzz/targets.h"

#include <algorithm>
#include <cmath>
#include <sstream>

#include "app/state/files/export.h"
#include "app/state/files/import.h"
#include "app/state/what_if/figures.h"
#include "app/state/what_if/gemm_file.h"
#include "backends/cpu/cpu_backend.h"
#include "core/compiler/compiler.h"
#include "core/completer/completer.h"
#include "core/grid/raster.h"
#include "core/model/model_file.h"
#include "core/shapes/sampler.h"
#include "core/teaching/quick_draw.h"
#include "tests/backends/serial/frames.h"
#include "tests/core/model/reference.h"
#include "tests/fuzz/chip_frames.h"
#include "tests/fuzz/tpu_targets.h"

namespace inkling {
namespace {

using Seeds = std::vector<std::string>;
using namespace serial;

void require(bool holds, const char* what) {
  if (!holds) throw std::logic_error(what);
}

Model tiny_model() { return scrambled_model({.layers = 1, .heads = 2, .hidden = 16}, 3); }
Grid triangle() { return line({2, 12}, {8, 2}) | line({8, 2}, {13, 12}) | line({13, 12}, {2, 12}); }

// The input is the header alone, so that mutations are not spent on the weights' values.
const std::pair<std::string, std::string>& header_and_data() {
  static const auto parts = [] {
    const std::string file = to_bytes(to_safetensors(tiny_model()));
    const std::size_t data = file.size() - sizeof(float) * tiny_model().weights().size();
    return std::pair(file.substr(0, data), file.substr(data));
  }();
  return parts;
}

void feed_weights(std::string_view input) {
  const auto model =
      std::make_shared<Model>(to_model(parse_safetensors(std::string(input) + header_and_data().second)));
  BackendOptions options;
  options.model = model;
  const Query query{triangle(), {}};
  Prediction prediction;
  create_cpu_backend(options)->predict({&query, 1}, {&prediction, 1});
  tpu::compile(*model);
}

/// Draws each shape, and completes it.
void use_library(const Library& library) {
  const Sampler sampler(library);
  BackendOptions options;
  options.model = std::make_shared<Model>(
      random_model({.layers = 1, .heads = 1, .hidden = 16}, sampler.labels(), /*seed=*/1));
  const auto backend = create_cpu_backend(options);
  const Completer completer(library);
  Random random(1);
  for (Label label = 1; label < std::min<Label>(sampler.labels().size(), 4); ++label) {
    const Grid ink = sampler.sample(label, random).ink;
    portrait(library.shapes[label - 1]);
    const Context context{.pinned = sampler.labels()[label], .ghost = {}};
    for (const Suggestion& suggestion : completer.complete(*backend, ink, context).suggestions) {
      require((suggestion.cells & ink).empty(), "a suggestion covers the ink");
    }
  }
}

void feed_shapes(std::string_view input) { use_library(parse_library(input)); }

/// A text grid, code or JSON, as a file and as pasted text.
void feed_text(std::string_view input) {
  // A line end keeps Qt's decoders of pictures, which are not ours to test, from taking it.
  const QByteArray text = '\n' + QByteArrayView(input).toByteArray();
  Source source = Source::decode(text);
  const Drawing drawing{source.read_one(source.count() - 1).drawing.ink};
  const ExportFormat& format = export_formats()[input.size() % export_formats().size()];
  if (format.has(ExportFormat::kText)) {
    require(Source::decode(encode(format, {{drawing}})).read(0).drawing.ink == drawing.ink,
            "a grid changes when it is written and read");
  }
  Source::from_pasted_text(text).read(0);
  if (!source.is_code()) return;
  source.set_layout(static_cast<Layout>(input.size() % kLayoutIds.size()));
  source.read(0);
}

Seeds code_seeds() {
  Seeds seeds{
      "// 5x8\nbyte a[2][8] = {{B00100, B01110, B11111, B00100, B00100, B00100, B00100, B00000},\n"
      "{0, 4, 4, 4, 4, 31, 14, 4}};\n",
      R"(f = FrameBuffer(bytearray(b'\x00<B\x81\x81' b"B<\n"), 8, 8, MONO_VLSB))",
      "[[0, 255, 0], [255, 0, 255], [0, 255, 0]]", R"({"seg":[{"i":[0,8,[255,0,0],20,"00FF00"]}]})"};
  for (const char* id : {"adafruit", "u8g2", "fastled", "micropython", "h"})
    seeds.push_back(encode(export_format(id), {{{triangle()}}}).toStdString());
  return seeds;
}

void use_lessons(const Lessons& lessons) {
  require(parse_lessons(to_text(lessons)) == lessons, "lessons change when they are written and read");
  if (!lessons.empty()) use_library(with_lessons({}, lessons, 2));
}

void feed_quick_draw(std::string_view input) {
  std::istringstream stream{std::string(input)};
  use_lessons(read_quick_draw(stream, 3));
}

void feed_lessons(std::string_view input) { use_lessons(parse_lessons(input)); }

void feed_gemm(std::string_view input) {
  const what_if::Subject products = what_if::parse_gemm(QByteArrayView(input).toByteArray()).products;
  for (const what_if::Preset& preset : what_if::presets()) {
    const double share = outcome(preset.scenario, products).chip.utilisation;
    require(share > 0 && share <= 1, "the array's use is out of range");
    product_table(preset.scenario, products);
  }
}

void feed_replies(std::string_view input) {
  const Bytes bytes(input.begin(), input.end());
  ReplyReader at_once;
  ReplyReader one_by_one;
  std::vector<std::optional<Reply>> frames;
  for (const std::uint8_t byte : bytes) std::ranges::move(one_by_one.feed({&byte, 1}), back_inserter(frames));
  require(at_once.feed(bytes) == frames, "the frames depend on how the bytes arrive");
  if (std::ssize(bytes) > kMaxReplyPayload) return;
  const Reply next{kProtocolVersion, 7, Status::kOk, bytes};
  require(at_once.feed(encode_reply(next)).back() == next, "the next frame is lost");
}

constexpr FuzzTarget kTargets[]{
    {"weights", feed_weights, [] { return Seeds{header_and_data().first}; }},
    {"shapes", feed_shapes,
     [] {
       return Seeds{
           "version 1\nshape bow weight 2\nform 3 mirror 1 = 0,0 {2: ~50,40 | 50,60} 100,0; ring 50,50 9,9\n"
           "form 1 = arc 50,50 50,40 0 270\n",
           "version 1\n// Filled\nshape tee\nsprite 1\n#####\n#####\n.###.\n.###.\n"};
     }},
    {"code", feed_text, code_seeds},
    {"text_grid", feed_text,
     [] {
       return Seeds{to_text(triangle()),
                    "\xef\xbb\xbf"
                    "A title\r\n1,0,1\r\n0,1,0\r\n",
                    "X X\n X\nX X\n", ",0,1,2\n0,True,False,True\n1,255,0,0\n2,0,0,255\n"};
     }},
    {"ndjson", feed_quick_draw,
     [] {
       return Seeds{R"({"word":"vee","recognized":true,"drawing":[[[0,90,200],[0,255,0]]]})"
                    "\n",
                    R"([{"word":"t","drawing":[[[0.5,9],[1,1],[0,7]],[[4,4],[1,9],[8,9]]]},])"};
     }},
    {"program", feed_program, program_seeds},
    {"matrix", feed_matrix, matrix_seeds},
    {"lessons", feed_lessons,
     [] {
       return Seeds{to_text(Lessons{{"delta", {triangle(), ~triangle()}}})};
     }},
    {"gemm", feed_gemm,
     [] {
       return Seeds{"Layer, M, N, K,\r\nfirst, 128, 64, 256,\r\n\r\nsecond, 99999999, 1, 7, 2:4,\r\n",
                    "A title\nk;name;m;n\n\"1,024\";\"a;b\";3.0;5\n"};
     }},
    {"host_frames", feed_replies,
     [] {
       const Bytes frame = encode_reply({kProtocolVersion, 1, Status::kOk, {1, 0, 2}});
       return Seeds{std::string(frame.begin(), frame.end())};
     }},
    {"chip_frames", feed_chip, chip_seeds},
};

}  // namespace

std::span<const FuzzTarget> fuzz_targets() { return kTargets; }

}  // namespace inkling
