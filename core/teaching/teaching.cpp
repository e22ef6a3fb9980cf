#include "core/teaching/teaching.h"

#include <algorithm>
#include <cmath>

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

/// A sampler whose examples carry a model's labels. Shapes that the model lacks are left out.
class LabelledSampler {
 public:
  LabelledSampler(Library library, const Model& model) : sampler_(known_to(model, std::move(library))) {
    for (const std::string& name : sampler_.labels())
      labels_.push_back(model.label_of(name).value_or(kUnnamed));
  }

  /// A shape by its weight, or an unnamed figure.
  Example anything(Random& random) const { return labelled(sampler_.sample(random)); }
  /// Each shape is as likely as the next.
  Example any_shape(Random& random) const {
    return labelled(sampler_.sample(random.between(1, static_cast<int>(labels_.size()) - 1), random));
  }

 private:
  static Library known_to(const Model& model, Library library) {
    std::erase_if(library.shapes, [&](const Shape& shape) { return !model.label_of(shape.name); });
    return library;
  }

  Example labelled(Example example) const {
    example.label = labels_[example.label];
    return example;
  }

  Sampler sampler_;
  std::vector<Label> labels_;  // The model's label for each of the sampler's.
};

/// The share of examples that are of the lessons. The rest rehearse what the model knew.
float lesson_share(int lessons) { return std::min(0.04F + 0.02F * static_cast<float>(lessons), 0.4F); }

Recipe recipe_for(int lessons, const TeachingOptions& options) {
  Recipe recipe;
  recipe.steps = options.steps > 0 ? options.steps : 900 + 150 * lessons;
  recipe.batch = 128;
  recipe.seed = options.seed;
  recipe.rates = {.muon = 0.0015F, .adam = 0.004F, .decay = 0};
  // A lesson is suggested only once it is named, and its drawings then supply the lines. So names come first.
  recipe.naming_share = 0.65F;
  recipe.loss.label = 14;
  return recipe;
}

/// New shapes came up far more often than they will in use, and would crowd the others out. This lowers
/// their odds to half, and further if all of them together would still have more than kMaxNewOdds.
void lower_new_odds(Model& model, std::size_t old_labels, int lessons) {
  constexpr float kMaxNewOdds = 0.25F;
  const std::span biases = model[model.tensors().label_bias].subspan(1 + old_labels);
  const float share = lesson_share(lessons) * static_cast<float>(biases.size()) / static_cast<float>(lessons);
  const float excess = std::max(2.0F, share / (1 - share) / kMaxNewOdds);
  for (float& bias : biases) bias -= std::log(excess);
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

  // A lesson that adds to an earlier one is learnt with all its drawings.
  Lessons wanted = pupil.lessons;
  std::erase_if(wanted, [&](const Lesson& lesson) {
    return std::ranges::count(lessons, lesson.name, &Lesson::name) == 0;
  });
  const int count = static_cast<int>(wanted.size());
  const LabelledSampler taught(with_lessons({}, wanted, kMaxLessonDrawings), pupil.model);
  const LabelledSampler rehearsed(base.library(kMaxLessonDrawings), pupil.model);
  const auto example = [&](Random& random) {
    return random.chance(lesson_share(count)) ? taught.any_shape(random) : rehearsed.anything(random);
  };

  const Recipe recipe = recipe_for(count, options);
  Trainer trainer(pupil.model, example, recipe, options.threads);
  while (!trainer.done()) {
    trainer.step();
    if (options.on_step && !options.on_step(trainer.steps_done(), recipe.steps)) return std::nullopt;
  }
  pupil.model = trainer.model();
  lower_new_odds(pupil.model, base.model.labels().size(), count);
  return pupil;
}

bool builds_on(const ModelBundle& taught, const Model& base) {
  return taught.base == std::to_string(fingerprint(base)) &&
         taught.model.labels().size() >= base.labels().size();
}

ModelBundle recall(const ModelBundle& base, const ModelBundle& taught, const Lessons& lessons) {
  if (!builds_on(taught, base.model)) return base;
  const auto is_new = [&](const Lesson& lesson) { return !base.model.label_of(lesson.name); };
  std::vector<Descent> labels = same_labels(base.model);
  Lessons learnt;
  for (Lesson lesson : lessons) {
    const auto old = std::ranges::find(taught.lessons, lesson.id, &Lesson::id);
    if (old == taught.lessons.end()) continue;
    // Only a label of the lesson's own can follow a rename, and only to a name that is free.
    if (old->name != lesson.name && !(is_new(*old) && is_new(lesson))) continue;
    const std::optional<Label> label = taught.model.label_of(old->name);
    std::erase_if(lesson.drawings,
                  [&](const Grid& drawing) { return std::ranges::count(old->drawings, drawing) == 0; });
    if (!label || lesson.drawings.empty()) continue;
    if (is_new(lesson)) labels.push_back({lesson.name, *label});
    learnt.push_back(std::move(lesson));
  }
  if (learnt.empty()) return base;
  return {relabelled(taught.model, labels), base.shapes, learnt, taught.base};
}

}  // namespace inkling
