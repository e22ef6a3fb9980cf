#include "backends/serial/remote_tpu.h"

#include <algorithm>

#include "backends/serial/packing.h"

namespace inkling::serial {
namespace {

/// Checksums take the chip longer than they take to ask for, so those of one exchange must all fit its queue.
constexpr std::size_t kChecksumsAtOnce = kQueueBytes / (kRequestHeaderBytes + kChecksumFieldBytes);
/// A fault costs the whole exchange, and each exchange costs a USB round trip.
constexpr std::size_t kWritesAtOnce = 5;

/// Calls visit(offset, piece) for consecutive pieces of at most `size` items.
template <typename Item, typename Visit>
void for_each_piece(std::span<Item> items, std::size_t size, Visit visit) {
  for (std::size_t at = 0; at < items.size(); at += size) {
    visit(at, items.subspan(at, std::min(size, items.size() - at)));
  }
}

std::vector<Request> write_requests(std::uint32_t address, std::span<const std::uint8_t> bytes) {
  std::vector<Request> requests;
  for_each_piece(bytes, kMaxWriteBytes, [&](std::size_t offset, auto piece) {
    Bytes payload;
    append_number(payload, address + offset / 2, 4);
    std::ranges::copy(piece, std::back_inserter(payload));
    requests.push_back({Command::kWrite, std::move(payload)});
  });
  return requests;
}

Request checksum_request(std::uint32_t address, std::size_t values) {
  Request request{.command = Command::kChecksum, .payload = {}, .reply_payload = kCrcBytes};
  append_number(request.payload, address, 4);
  append_number(request.payload, values, 4);
  return request;
}

/// With no input, it runs on what has been written.
Request run_request(const tpu::Program& program, std::span<const std::uint8_t> input) {
  const int output = program.output_bytes;
  Request request{.command = program.sieve ? Command::kBriefRun : Command::kRun,
                  .payload = {},
                  .reply_payload = kRunResultBytes + (program.sieve ? packed_bytes(output, output) : output)};
  Bytes& payload = request.payload;
  append_number(payload, program.entry, 2);
  append_number(payload, output, 2);
  if (!program.sieve) {
    std::ranges::copy(input, std::back_inserter(payload));
    return request;
  }
  append_number(payload, program.sieve->floored, 2);
  append_number(payload, program.sieve->ranked_from, 2);
  payload.push_back(static_cast<std::uint8_t>(program.sieve->floor));
  payload.push_back(program.sieve->best);
  std::ranges::copy(pack_input(input), std::back_inserter(payload));
  return request;
}

tpu::Run to_run(const tpu::Program& program, std::span<const std::uint8_t> payload) {
  const auto sent = payload.subspan(kRunResultBytes);
  auto output = program.sieve ? unpack_output(sent, program.output_bytes) : Bytes(sent.begin(), sent.end());
  if (!output) throw Error(std::string("The board's output does not match its masks: ") + kFlashRemedy);
  return {.output = std::move(*output),
          .cycles = Cycles{read_number(payload.first(4))},
          .saturations = static_cast<int>(read_number(payload.subspan(4, 2)))};
}

}  // namespace

void RemoteTpu::load(std::shared_ptr<const tpu::Image> image) {
  std::vector<Block> blocks;
  for (const auto& segment : image->segments()) {
    for_each_piece(std::span(segment.values), kBlockValues, [&](std::size_t offset, auto values) {
      Block& block = blocks.emplace_back();
      block.address = segment.address + offset;
      for (const std::uint16_t value : values) append_number(block.bytes, value, 2);
    });
  }

  blocks = differing(std::move(blocks));
  for (std::size_t i = 0; i < blocks.size(); ++i) {
    on_progress_(static_cast<int>(100 * i / blocks.size()));
    const auto requests = write_requests(blocks[i].address, blocks[i].bytes);
    for_each_piece(std::span(requests), kWritesAtOnce, [&](std::size_t, auto some) { link_.exchange(some); });
  }

  if (const auto wrong = differing(std::move(blocks)); !wrong.empty()) {
    throw Error("The board's memory from address " + std::to_string(wrong.front().address) +
                " on does not hold what was written to it: " + kFlashRemedy);
  }
}

std::vector<RemoteTpu::Block> RemoteTpu::differing(std::vector<Block> blocks) {
  std::vector<Block> result;
  for_each_piece(std::span(blocks), kChecksumsAtOnce, [&](std::size_t, std::span<Block> some) {
    std::vector<Request> requests;
    for (const Block& block : some)
      requests.push_back(checksum_request(block.address, block.bytes.size() / 2));
    const auto checksums = link_.exchange(requests);
    for (std::size_t i = 0; i < some.size(); ++i) {
      if (read_number(checksums[i]) != crc32(some[i].bytes)) result.push_back(std::move(some[i]));
    }
  });
  return result;
}

std::vector<tpu::Run> RemoteTpu::run(const tpu::Program& program, std::span<const Bytes> inputs) {
  if (std::ranges::any_of(inputs,
                          [&](const Bytes& input) { return std::ssize(input) != program.input_bytes; })) {
    throw Error("The program " + program.name + " takes " + std::to_string(program.input_bytes) +
                " bytes of input");
  }

  std::vector<tpu::Run> runs;
  if (const int at_once = runs_at_once(program.input_bytes, program.sieve.has_value()); at_once > 0) {
    for_each_piece(inputs, at_once, [&](std::size_t, auto some) {
      std::vector<Request> requests;
      for (const Bytes& input : some) requests.push_back(run_request(program, input));
      for (const Bytes& payload : link_.exchange(requests)) runs.push_back(to_run(program, payload));
    });
  } else {
    for (const Bytes& input : inputs) {
      auto requests = write_requests(tpu::kInputAddress, input);
      requests.push_back(run_request(program, {}));
      runs.push_back(to_run(program, link_.exchange(requests).back()));
    }
  }
  return runs;
}

}  // namespace inkling::serial
