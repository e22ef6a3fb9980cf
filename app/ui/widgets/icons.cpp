#include "app/ui/widgets/icons.h"

#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPainterPath>

#include "app/ui/widgets/theme.h"
#include "resources/resources.h"

namespace inkling {
namespace {

/// Icons are designed on a square of this side.
constexpr double kDesignSide = 24;

QPainterPath lines(std::initializer_list<QPolygonF> polylines) {
  QPainterPath path;
  for (const QPolygonF& polyline : polylines) path.addPolygon(polyline);
  return path;
}

QPainterPath with_circle(QPainterPath path, QPointF centre, double radius) {
  path.addEllipse(centre, radius, radius);
  return path;
}

QPainterPath outline_of(Icon icon) {
  using Points = QList<QPointF>;
  QPainterPath path;
  switch (icon) {
    case Icon::kPencil:
      return lines(
          {Points{{4, 20}, {5, 15}, {16, 4}, {20, 8}, {9, 19}, {4, 20}}, Points{{13.5, 6.5}, {17.5, 10.5}}});
    case Icon::kEraser:
      return lines(
          {Points{{20, 20}, {8, 20}, {3, 15}, {14, 4}, {21, 11}, {12, 20}}, Points{{8, 10}, {15, 17}}});
    case Icon::kLine:
      return with_circle(with_circle(lines({Points{{7, 17}, {17, 7}}}), {5.5, 18.5}, 2), {18.5, 5.5}, 2);
    case Icon::kRectangle:
      path.addRoundedRect(3.5, 5.5, 17, 13, 1, 1);
      return path;
    case Icon::kEllipse:
      path.addEllipse({12, 12}, 9, 7.5);
      return path;
    case Icon::kFill:
      path = lines(
          {Points{{7.5, 2.5}, {18, 13}, {10.5, 20.5}, {2.5, 12.5}, {10, 5}}, Points{{3, 13}, {18, 13}}});
      path.moveTo(20.5, 16);
      path.cubicTo(25, 22.5, 16, 22.5, 20.5, 16);
      return path;
    case Icon::kSelect:
      return lines({Points{{4, 7}, {4, 4}, {7, 4}}, Points{{17, 4}, {20, 4}, {20, 7}},
                    Points{{20, 17}, {20, 20}, {17, 20}}, Points{{7, 20}, {4, 20}, {4, 17}},
                    Points{{10.5, 4}, {13.5, 4}}, Points{{20, 10.5}, {20, 13.5}},
                    Points{{10.5, 20}, {13.5, 20}}, Points{{4, 10.5}, {4, 13.5}}});
    case Icon::kFilled:
      path = lines({Points{{4, 11}, {11, 4}}, Points{{4, 17}, {17, 4}}, Points{{7, 20}, {20, 7}},
                    Points{{13, 20}, {20, 13}}});
      path.addRoundedRect(4, 4, 16, 16, 2, 2);
      return path;
    case Icon::kTidy:
      return lines(
          {Points{{10, 5}, {12, 11}, {18, 13}, {12, 15}, {10, 21}, {8, 15}, {2, 13}, {8, 11}, {10, 5}},
           Points{{19, 2.5}, {19, 8.5}}, Points{{16, 5.5}, {22, 5.5}}});
    case Icon::kInsert:
      return lines({Points{{12, 4}, {12, 20}}, Points{{4, 12}, {20, 12}}});
    case Icon::kMirrorLeftRight:
      return lines({Points{{3, 7}, {8, 12}, {3, 17}, {3, 7}}, Points{{21, 7}, {16, 12}, {21, 17}, {21, 7}},
                    Points{{12, 3}, {12, 6}}, Points{{12, 10.5}, {12, 13.5}}, Points{{12, 18}, {12, 21}}});
    case Icon::kMirrorTopBottom:
      return QTransform(0, 1, 1, 0, 0, 0).map(outline_of(Icon::kMirrorLeftRight));
    case Icon::kUndo:
      path = lines({Points{{8.5, 4.5}, {4, 9}, {8.5, 13.5}}, Points{{4, 9}, {15, 9}}});
      path.arcTo(10, 9, 10, 10, 90, -180);
      path.lineTo(10, 19);
      return path;
    case Icon::kRedo:
      return QTransform(-1, 0, 0, 1, kDesignSide, 0).map(outline_of(Icon::kUndo));
    case Icon::kClear:
      return lines({Points{{4, 7}, {20, 7}}, Points{{9, 7}, {9.5, 3.5}, {14.5, 3.5}, {15, 7}},
                    Points{{6, 7}, {7, 20.5}, {17, 20.5}, {18, 7}}, Points{{10.2, 11}, {10.2, 16.5}},
                    Points{{13.8, 11}, {13.8, 16.5}}});
    case Icon::kSearch:
      return with_circle(lines({Points{{15.5, 15.5}, {20.5, 20.5}}}), {10.5, 10.5}, 6.5);
    case Icon::kMore:
      return lines({Points{{5, 5}, {12, 11}, {19, 5}}, Points{{5, 13}, {12, 19}, {19, 13}}});
    case Icon::kClose:
      return lines({Points{{6, 6}, {18, 18}}, Points{{18, 6}, {6, 18}}});
  }
  return path;
}

class PathIcon : public QIconEngine {
 public:
  PathIcon(const QPainterPath& path, const QBrush& fill) : path_(path), fill_(fill) {}

  QIconEngine* clone() const override { return new PathIcon(*this); }

  void paint(QPainter* painter, const QRect& box, QIcon::Mode mode, QIcon::State state) override {
    const QPalette palette = QGuiApplication::palette();
    const Theme theme(palette);
    const QColor colour = mode == QIcon::Disabled ? palette.color(QPalette::Disabled, QPalette::Text)
                          : state == QIcon::On    ? theme.accent
                                                  : theme.text;
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->translate(box.topLeft());
    painter->scale(box.width() / kDesignSide, box.height() / kDesignSide);
    painter->setPen(QPen(colour, 1.6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter->setBrush(fill_);
    painter->drawPath(path_);
    painter->restore();
  }

  QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
    QPixmap pixmap(size);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    paint(&painter, pixmap.rect(), mode, state);
    return pixmap;
  }

 private:
  QPainterPath path_;
  QBrush fill_;
};

}  // namespace

QIcon make_icon(Icon icon) { return QIcon(new PathIcon(outline_of(icon), Qt::NoBrush)); }

QIcon make_swatch(const QColor& colour) { return QIcon(new PathIcon(with_circle({}, {12, 12}, 9), colour)); }

QIcon make_application_icon() {
  const std::string_view png = resources::icon();
  return QPixmap::fromImage(QImage::fromData(QByteArrayView(png), "PNG"));
}

}  // namespace inkling
