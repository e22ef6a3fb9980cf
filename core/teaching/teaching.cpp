#include "core/teaching/teaching.h"

#include <algorithm>
#include <numbers>

#include "core/error.h"
#include "core/training/trainer.h"

namespace inkling {
namespace {

/// A label of a new model, and the label of an old one whose weights it takes.
struct Descent {
  std::string name;
  Label from = 0;
};

std::vector<Descent> same_labels(const Model& model) {
  std::vector<Descent> labels;
  for (const std::string& name : model.labels()) labels.push_back({name, static_cast<Label>(labels.size())});
  return labels;
}

Model relabelled(const Model& old, const std::vector<Descent>& labels) {
  std::vector<std::string> names(labels.size());
  std::ranges::transform(labels, names.begin(), &Descent::name);
  Model model(old.config(), names);
  const auto copy_row = [&](int from, int to) {
    std::ranges::copy(old[old.tensors().label_table].subspan(from * kWidth, kWidth),
                      &model[model.tensors().label_table][to * kWidth]);
    model[model.tensors().label_bias][to] = old[old.tensors().label_bias][from];
  };
  // The labels' two tensors come last, so the others lie where they did.
  std::ranges::copy(old.weights().first(old.tensors().label_table.offset), model.weights().begin());
  copy_row(0, 0);
  for (int label = 0; label < std::ssize(labels); ++label) copy_row(1 + labels[label].from, 1 + label);
  return model;
}

/// A new shape starts as the model sees it so far: as a figure without a name.
Model with_labels_for(const Model& base, const Lessons& lessons) {
  const std::optional<Label> unnamed = base.label_of(kUnnamedLabel);
  if (!unnamed) throw Error("the model cannot be taught: it has no label " + std::string(kUnnamedLabel));
  std::vector<Descent> labels = same_labels(base);
  for (const Lesson& lesson : lessons) {
    if (!base.label_of(lesson.name)) labels.push_back({lesson.name, *unnamed});
  }
  return relabelled(base, labels);
}

/// Examples of the lessons, mixed with examples of all else that the model knows.
class Curriculum {
 public:
  Curriculum(const ModelBundle& pupil, const Lessons& lessons)
      : sampler_(known_shapes(pupil)),
        lesson_share_(std::min(0.04F + 0.02F * static_cast<float>(lessons.size()), 0.4F)) {
    for (const std::string& name : sampler_.labels()) {
      if (std::ranges::count(lessons, name, &Lesson::name) > 0)
        lessons_.push_back(static_cast<Label>(labels_.size()));
      labels_.push_back(pupil.model.label_of(name).value_or(kUnnamed));
    }
  }

  Example sample(Random& random) const {
    Example example = random.chance(lesson_share_)
                          ? sampler_.sample(lessons_[random.below(static_cast<int>(lessons_.size()))], random)
                          : sampler_.sample(random);
    example.label = labels_[example.label];
    return example;
  }

 private:
  static Library known_shapes(const ModelBundle& pupil) {
    Library library = pupil.library(kMaxLessonDrawings);
    std::erase_if(library.shapes, [&](const Shape& shape) { return !pupil.model.label_of(shape.name); });
    return library;
  }

  Sampler sampler_;
  float lesson_share_;
  std::vector<Label> lessons_;  // Among the sampler's labels.
  std::vector<Label> labels_;   // The model's label for each of the sampler's.
};

Recipe recipe_for(const Lessons& lessons, const TeachingOptions& options) {
  Recipe recipe;
  recipe.steps =
      options.steps > 0 ? options.steps : std::min(900 + 150 * static_cast<int>(lessons.size()), 2400);
  recipe.batch = 128;
  recipe.seed = options.seed;
  recipe.rates = {.muon = 0.0007F, .adam = 0.002F, .decay = 0};
  return recipe;
}

}  // namespace

void check_room(const Model& model, const Lessons& lessons) {
  const auto room = kMaxLabels - std::ssize(model.labels());
  const auto wanted =
      std::ranges::count_if(lessons, [&](const Lesson& lesson) { return !model.label_of(lesson.name); });
  if (wanted > room) {
    throw Error("the label table is full: the model has room for " + std::to_string(room) +
                " taught shapes, and this would make " + std::to_string(wanted) + "; remove " +
                std::to_string(wanted - room));
  }
}

std::optional<ModelBundle> teach(const ModelBundle& base, const Lessons& lessons,
                                 const TeachingOptions& options) {
  if (lessons.empty()) return base;
  ModelBundle pupil = base;
  for (const Lesson& lesson : lessons) add_lesson(pupil.lessons, lesson);
  check_room(base.model, lessons);
  pupil.model = with_labels_for(base.model, lessons);
  pupil.base = std::to_string(fingerprint(base.model));

  const Curriculum curriculum(pupil, lessons);
  const Recipe recipe = recipe_for(lessons, options);
  Trainer trainer(
      pupil.model, [&](Random& random) { return curriculum.sample(random); }, recipe, options.threads);
  while (!trainer.done()) {
    trainer.step();
    if (options.on_step && !options.on_step(trainer.steps_done(), recipe.steps)) return std::nullopt;
  }
  pupil.model = trainer.model();
  // New shapes came up far more often than they will in use, and would crowd the others out. Halve their
  // odds.
  for (float& bias : pupil.model[pupil.model.tensors().label_bias].subspan(1 + base.model.labels().size())) {
    bias -= std::numbers::ln2_v<float>;
  }
  return pupil;
}

ModelBundle recall(const ModelBundle& base, const ModelBundle& taught, const Lessons& lessons) {
  const auto is_new = [&](const Lesson& lesson) { return !base.model.label_of(lesson.name); };
  const std::vector<std::string>& known = taught.model.labels();
  if (taught.base != std::to_string(fingerprint(base.model)) || known.size() < base.model.labels().size())
    return base;

  const auto begins = [](const Lesson& old, const Lesson& lesson) {
    return std::ranges::mismatch(old.drawings, lesson.drawings).in1 == old.drawings.end();
  };
  const auto kept_as = [&](const Lesson& old, const Lesson& lesson) {
    return old.name == lesson.name && begins(old, lesson);
  };
  const auto renamed_to = [&](const Lesson& old, const Lesson& lesson) {
    return is_new(old) && begins(old, lesson) &&
           std::ranges::none_of(lessons, [&](const Lesson& other) { return kept_as(old, other); });
  };

  std::vector<Descent> labels = same_labels(base.model);
  Lessons learnt;
  for (const Lesson& lesson : lessons) {
    auto same = std::ranges::find_if(taught.lessons, [&](const Lesson& old) { return kept_as(old, lesson); });
    if (same == taught.lessons.end() && is_new(lesson)) {
      same = std::ranges::find_if(taught.lessons, [&](const Lesson& old) { return renamed_to(old, lesson); });
    }
    const auto label = same == taught.lessons.end() ? std::nullopt : taught.model.label_of(same->name);
    if (!label || (is_new(lesson) && labels.size() == kMaxLabels)) continue;
    if (is_new(lesson)) labels.push_back({lesson.name, *label});
    learnt.push_back({lesson.name, same->drawings});
  }
  if (learnt.empty()) return base;
  return {relabelled(taught.model, labels), base.shapes, learnt, taught.base};
}

}  // namespace inkling
