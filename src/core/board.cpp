#include "core/board.h"

#include <cmath>

namespace vimanam {

std::vector<Place> Route::path(Place from, Place to) const {
    std::vector<Place> places;
    int step = from.isHome() ? firstStep - 1 : from.step();
    const int goal = to.isOff() ? lastStep() : to.step();
    const int lap = loopsAtGate && goal < step ? gateStep.value_or(0) : 0;
    while (step != goal) {
        if (lap > 0) {
            step = (step + 1) % lap;
        } else {
            step += goal > step ? 1 : -1;
        }
        places.push_back(Place::onStep(step));
    }
    if (to.isOff()) {
        places.push_back(to);
    }
    return places;
}

Polygon rectangle(Point centre, double width, double height) {
    const double left = centre.x - (width / 2);
    const double top = centre.y - (height / 2);
    return {{left, top}, {left + width, top}, {left + width, top + height}, {left, top + height}};
}

Point rotated(Point point, double radians) {
    return {(point.x * std::cos(radians)) - (point.y * std::sin(radians)),
            (point.x * std::sin(radians)) + (point.y * std::cos(radians))};
}

}  // namespace vimanam
