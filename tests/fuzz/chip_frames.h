// The link's RTL as a fuzzer's target. With no UART and no TPU, a byte takes a few clocks, and not a hundred.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace inkling::serial {

/// Every reply, and the memory at the end, must be those of PlainServer.
///
/// The input's first byte sets the pace of the replies. Then come pieces of a control byte and a body. The
/// control's low six bits are the body's length, and its top two say what is done with the body: it is sent
/// as it is; or given a CRC and stuffed, since no fuzzer guesses a CRC; or also given a right header; or the
/// chip gets a break, as many clocks on as the body is long.
void feed_chip(std::string_view input);

std::vector<std::string> chip_seeds();

}  // namespace inkling::serial
