#include "gui/start/preset_tiles.h"

#include <QButtonGroup>
#include <QGridLayout>

#include <utility>
#include <vector>

#include "app/wording/phrasebook.h"
#include "games/catalogue.h"
#include "gui/start/pace.h"
#include "gui/widgets/tile_button.h"

namespace vimanam {

PresetTiles::PresetTiles(QWidget* parent) : QWidget(parent) {
    auto* const grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(6);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);
    auto* const group = new QButtonGroup(this);
    for (const Game& game : catalogue()) {
        const Phrasebook book = phrasebookFor(game);
        for (int index = 0; index < std::ssize(game.presets); ++index) {
            const Preset& preset = game.presets[index];
            auto* const tile = new TileButton(this);
            tile->setObjectName(QString::fromStdString(std::string(preset.name)));
            tile->setText(book.presets.at(preset.name).title);
            tile->setDetail(book.presets.at(preset.name).description);
            tile->setCheckable(true);
            tile->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Minimum);  // A row is level.
            group->addButton(tile);
            grid->addWidget(tile, index / 2, index % 2);
            tiles_[&preset] = tile;
            connect(tile, &TileButton::toggled, this, [this, &preset](bool on) {
                if (on && &preset != current_) {
                    emit chosen(preset.name);
                }
            });
        }
    }
}

void PresetTiles::setSetup(const Setup& setup) {
    current_ = &setup.rules.preset();
    for (const Game& game : catalogue()) {
        for (const Preset& preset : game.presets) {
            tiles_.at(&preset)->setVisible(&game == &setup.rules.game());
        }
    }
    tiles_.at(current_)->setChecked(true);
    measure(setup);
}

void PresetTiles::measure(const Setup& setup) {
    std::map<const Preset*, Setup> offered;
    for (const Preset& preset : setup.rules.game().presets) {
        Setup each = setup;
        if (&preset != current_) {
            each.rules = RuleSet(catalogue(), preset.name);
            each.rules.setSeats(setup.rules.seats());
        }
        offered.emplace(&preset, std::move(each));
    }
    job_.start(
        [offered](const CancelFlag& cancelled) {
            std::map<const Preset*, double> minutes;
            for (const auto& [preset, each] : offered) {
                minutes[preset] = usualMinutes(each, cancelled);
            }
            return minutes;
        },
        [this](const std::map<const Preset*, double>& minutes) {
            for (const auto& [preset, length] : minutes) {
                tiles_.at(preset)->setAside(minutesText(length));
            }
        });
}

}  // namespace vimanam
