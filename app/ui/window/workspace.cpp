#include "app/ui/window/workspace.h"

#include <QColor>

namespace inkling {
namespace {

constexpr auto kGhostKey = "view/ghost";
constexpr auto kOverlayKey = "view/overlay";
constexpr auto kThresholdKey = "view/threshold";
constexpr auto kLettersKey = "suggestions/letters";
constexpr auto kColourKey = "brush/colour";
constexpr auto kPixelPerfectKey = "brush/pixel_perfect";

}  // namespace

Workspace::Workspace(const Places& places, SessionSetup setup)
    : data_folder(places.data_folder),
      settings(places.settings_file),
      recovery(data_folder + "/recovery", editor, document),
      session(std::move(setup)) {
  recall_choices();
}

void Workspace::recall_choices() {
  const int percent = std::clamp(settings.get(kThresholdKey, qRound(100 * kDefaultThreshold)),
                                 kLowestThreshold, kHighestThreshold);
  session.set_view({settings.get(kGhostKey, true), settings.get(kOverlayKey, true), percent / 100.0F});
  session.set_pictures_only(!settings.get(kLettersKey, true));
  const QColor colour(settings.get(kColourKey, QString()));
  editor.reset({.ink = {}, .colour = colour.isValid() ? colour.rgb() : kDefaultInkColour});
  editor.set_brush({.pixel_perfect = settings.get(kPixelPerfectKey, true)});
  QObject::connect(&editor, &Editor::changed, &editor, [this, kept = editor.brush().pixel_perfect]() mutable {
    const bool now = editor.brush().pixel_perfect;
    if (std::exchange(kept, now) != now) settings.set(kPixelPerfectKey, now);
  });
}

void Workspace::choose_view(const View& view) {
  session.set_view(view);
  settings.set(kGhostKey, view.ghost);
  settings.set(kOverlayKey, view.overlay);
  settings.set(kThresholdKey, qRound(100 * view.threshold));
}

void Workspace::choose_colour(QRgb colour) {
  editor.set_colour(colour);
  settings.set(kColourKey, QColor(colour).name());
}

void Workspace::choose_letters(bool suggested) {
  session.set_pictures_only(!suggested);
  settings.set(kLettersKey, suggested);
}

}  // namespace inkling
