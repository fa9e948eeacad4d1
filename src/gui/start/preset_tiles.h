#pragma once

#include <QWidget>

#include <map>
#include <string_view>

#include "app/play/background_job.h"
#include "core/setup.h"

namespace vimanam {

class TileButton;

/// A tile for each preset of one game, which says how many minutes it takes.
class PresetTiles : public QWidget {
    Q_OBJECT

public:
    explicit PresetTiles(QWidget* parent = nullptr);

    /// Shows the presets of the set-up's game, with its own ticked. The minutes are for its seats
    /// and, on its own tile, for its house rules.
    void setSetup(const Setup& setup);

signals:
    void chosen(std::string_view preset);

private:
    void measure(const Setup& setup);

    std::map<const Preset*, TileButton*> tiles_;
    const Preset* current_ = nullptr;
    BackgroundJob job_;
};

}  // namespace vimanam
