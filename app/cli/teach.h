// Teaching from the command line: what `train EXAMPLES` and `lessons` share.
#pragma once

#include <string>

#include "app/cli/shared_options.h"
#include "app/state/lessons/lesson_store.h"

namespace inkling::cli {

struct Examples {
  std::string source;  ///< A folder or a file.
  std::string name;    ///< Empty to take the names from the source.
  int drawings = 50;
};

/// Into a weights file or, without `output`, into the store that the window shares.
void teach_examples(const Examples& examples, const TeachingOptions& options, const std::string& output,
                    const SharedOptions& shared);

/// Learns all the store's lessons, with a progress bar. Ctrl+C cancels, and throws Error.
void learn_lessons(LessonStore& store, const TeachingOptions& options = {});

/// What `--model taught` stands for. Learning that is due is done first.
ModelBundle taught_bundle();

/// A line for each lesson on stdout, and one for each file that could not be read on stderr.
void list_lessons(const LessonStore& store);

/// Atomically. Throws Error.
void save_weights(const std::string& path, const std::string& bytes);

}  // namespace inkling::cli
