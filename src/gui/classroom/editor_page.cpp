#include "gui/classroom/editor_page.h"

#include <QCheckBox>
#include <QRandomGenerator>

#include "app/wording/phrasebook.h"
#include "app/wording/sentences.h"
#include "app/wording/terms.h"
#include "games/catalogue.h"
#include "gui/board/board_marks.h"
#include "ui_editor_page.h"

namespace vimanam {
namespace {

std::optional<Place> placeUnder(const Hit& hit, const PositionDraft& draft, Piece piece) {
    std::optional<Place> place;
    if (hit.square) {
        place = draft.placeOn(piece, *hit.square);
    } else if (hit.home == piece.seat) {
        place = Place::home();
    } else if (hit.finish) {
        place = hit.finish == piece.seat ? Place::off() : Place::takenBy(*hit.finish);
    }
    const std::vector<Place> offered = draft.placesFor(piece);
    return std::find(offered.begin(), offered.end(), place) == offered.end() ? std::nullopt : place;
}

}  // namespace

EditorPage::EditorPage(PositionDraft draft, QWidget* parent)
    : BoardPage(parent), ui_(std::make_unique<Ui::EditorPageForm>()), draft_(std::move(draft)) {
    ui_->setupUi(this);
    finishSetup(ui_->board, ui_->panel, ui_->back,
                {ui_->game, ui_->seatCount, ui_->piece, ui_->place, ui_->mover, ui_->nextThrow,
                 ui_->sun, ui_->repeats});
    ui_->advice->setLines(2);
    QWidget* previous = ui_->nextThrow;
    for (Seat seat = 0; seat < maxSeats; ++seat) {
        auto* const gate = gates_.emplace_back(new QCheckBox(this));
        gate->setObjectName(QString("gate%1").arg(seat + 1));
        gate->setText(tr("Seat %1").arg(seat + 1));
        gate->setAccessibleName(tr("The gate of seat %1 is open").arg(seat + 1));
        ui_->gates->addWidget(gate, seat / 2, seat % 2);
        setTabOrder(std::exchange(previous, gate), gate);
        connect(gate, &QCheckBox::clicked, this, [this, seat](bool open) {
            draft_.position.setGateOpen(seat, open);
            refresh();
        });
    }
    connectFields();
    const auto match = [this] { return draft_.match(QRandomGenerator::system()->generate64()); };
    connect(ui_->play, &QPushButton::clicked, this, [this, match] { emit playWanted(match()); });
    connect(ui_->save, &QPushButton::clicked, this, [this, match] { emit saveWanted(match()); });
    connect(ui_->clear, &QPushButton::clicked, this, [this] { startAfresh(draft_.setup().rules); });
    connect(ui_->ask, &QPushButton::clicked, this, [this, match] { emit questionWanted(match()); });
    ui_->board->setDraggable(true);
    ui_->board->setEverySideDraggable();
    connect(ui_->board, &BoardView::dropped, this, &EditorPage::drop);
    connect(ui_->board, &BoardView::clicked, this, &EditorPage::click);
    edit(draft_);
}

EditorPage::~EditorPage() = default;

void EditorPage::connectFields() {
    const auto on = [this](const QComboBox* box, auto change) {
        connect(box, &QComboBox::activated, this, [this, change](int index) {
            change(index);
            refresh();
        });
    };
    on(ui_->game, [this](int index) {
        if (games_[index] != draft_.setup().rules) {
            startAfresh(games_[index]);
        }
    });
    on(ui_->seatCount, [this](int index) {
        RuleSet& rules = games_[ui_->game->currentIndex()];
        rules.setSeats(rules.seatCounts()[index]);
        if (rules != draft_.setup().rules) {
            startAfresh(rules);
        }
    });
    on(ui_->piece, [this](int index) {
        piece_ = {index / draft_.position.piecesPerSeat(), index % draft_.position.piecesPerSeat()};
        inHand_ = true;
    });
    on(ui_->place,
       [this](int index) { draft_.position.put(piece_, draft_.placesFor(piece_)[index]); });
    on(ui_->mover, [this](int seat) { draft_.position.setMover(seat); });
    on(ui_->repeats, [this](int count) { draft_.position.setRepeats(count); });
    on(ui_->sun, [this](int count) { draft_.setSun(count); });
    on(ui_->nextThrow, [this](int index) {
        draft_.nextThrow = index == 0
                               ? std::nullopt
                               : std::optional(draft_.rules().dice().outcomes()[index - 1].thrown);
    });
}

void EditorPage::edit(PositionDraft draft) {
    draft_ = std::move(draft);
    games_ = {draft_.setup().rules};
    for (const Game& game : catalogue()) {
        for (const Preset& preset : game.presets) {
            if (&preset != &games_.front().preset()) {
                games_.emplace_back(catalogue(), preset.name);
            }
        }
    }
    ui_->game->clear();
    for (const RuleSet& rules : games_) {
        ui_->game->addItem(rulesTitle(rules));
    }
    fillFields();
}

void EditorPage::startAfresh(const RuleSet& rules) {
    draft_ = PositionDraft(rules, draft_.setup().seats);
    fillFields();
}

QString EditorPage::seatLabel(Seat seat) const {
    return filled(tr("Seat %1: %2"),
                  {QString::number(seat + 1), seatName(draft_.setup().seats, seat)});
}

void EditorPage::fillFields() {
    const Rules& rules = draft_.rules();
    const Traits& traits = rules.traits();
    const QStringList pieces = phrasebookFor(rules.ruleSet().game()).pieces;
    piece_ = {};
    inHand_ = false;
    for (QComboBox* const box :
         {ui_->seatCount, ui_->piece, ui_->mover, ui_->nextThrow, ui_->sun, ui_->repeats}) {
        box->clear();
    }
    for (const int count : rules.ruleSet().seatCounts()) {
        ui_->seatCount->addItem(QString::number(count));
    }
    ui_->seatCount->setCurrentText(QString::number(traits.seats));
    for (Seat seat = 0; seat < traits.seats; ++seat) {
        ui_->mover->addItem(seatLabel(seat));
        for (int index = 0; index < traits.piecesPerSeat; ++index) {
            ui_->piece->addItem(
                filled(traits.piecesAreAlike() ? tr("%1: %2 %3") : tr("%1: %2"),
                       {seatName(draft_.setup().seats, seat), pieces.value(index, pieces.front()),
                        QString::number(index + 1)}));
        }
    }
    ui_->nextThrow->addItem(tr("Left to chance"));
    for (const Outcome& outcome : rules.dice().outcomes()) {
        ui_->nextThrow->addItem(QString::number(outcome.thrown.value), outcome.thrown.value);
    }
    for (int step = 0; traits.hasSun && step <= rules.board().routes[0].lastStep(); ++step) {
        for (int round = 1; round <= traits.roundsPerSunStep; ++round) {
            ui_->sun->addItem(traits.roundsPerSunStep == 1
                                  ? tr("Step %1").arg(step)
                                  : tr("Step %1, round %2").arg(step).arg(round));
        }
    }
    for (int count = 0; count < traits.repeatLimit; ++count) {
        ui_->repeats->addItem(QString::number(count));
    }
    for (const auto& [label, box] :
         {std::pair(ui_->seatCountLabel, ui_->seatCount), std::pair(ui_->sunLabel, ui_->sun),
          std::pair(ui_->repeatsLabel, ui_->repeats)}) {
        label->setVisible(box->count() > 1);
        box->setVisible(box->count() > 1);
    }
    ui_->gatesLabel->setVisible(traits.hasGates);
    for (Seat seat = 0; seat < maxSeats; ++seat) {
        gates_[seat]->setVisible(traits.hasGates && seat < traits.seats);
    }
    refresh();
}

void EditorPage::click(const Hit& hit) {
    const std::optional<Place> place = inHand_ ? placeUnder(hit, draft_, piece_) : std::nullopt;
    if (place) {
        draft_.position.put(piece_, *place);
        inHand_ = false;
    } else if (hit.piece) {
        piece_ = *hit.piece;
        inHand_ = true;
    } else if (inHand_ && hit != Hit{}) {
        remark(tr("This piece never goes there. Pick a numbered square, or one of its own yards."));
        return;
    } else {
        inHand_ = false;
    }
    refresh();
}

void EditorPage::drop(Piece piece, const Hit& hit) {
    piece_ = piece;
    inHand_ = true;
    refresh();
    Hit place = hit;
    place.piece.reset();
    click(place);
}

QString EditorPage::placeLabel(Place place) const {
    const Route& route = draft_.rules().board().routes[piece_.seat];
    if (place.isHome() || place.isOff()) {
        return place.isHome() ? tr("At home") : tr("Finished");
    }
    if (place.isTaken()) {
        return filled(tr("Taken by %1"), {seatName(draft_.setup().seats, place.taker())});
    }
    if (!route.turningStep) {
        return tr("Step %1").arg(place.step());
    }
    const std::string& square = draft_.rules().board().squareAt(piece_.seat, place.step()).label;
    return (place.step() > *route.turningStep ? tr("Square %1, going out") : tr("Square %1"))
        .arg(QString::fromStdString(square));
}

void EditorPage::refreshPlaces() {
    ui_->place->clear();
    for (const Place place : draft_.placesFor(piece_)) {
        ui_->place->addItem(placeLabel(place), place.code());
    }
    ui_->place->setCurrentIndex(ui_->place->findData(draft_.position.at(piece_).code()));
}

QString EditorPage::advice() const {
    if (const QString problem = draft_.problem(); !problem.isEmpty()) {
        return sentences({tr("This cannot happen."), problem});
    }
    if (inHand_) {
        return tr("Now pick the place for the ringed piece.");
    }
    return draft_.callsTruce()
               ? tr("The sides are past each other, so a truce will open every gate.")
               : tr("Drag a piece, or pick it and then its place.");
}

void EditorPage::remark(const QString& text) {
    ui_->advice->setText(text);
}

void EditorPage::refresh() {
    const Position& position = draft_.position;
    showPosition(*ui_->board, draft_.sharedRules(), draft_.setup(), position);
    ui_->board->setLayers(layersFor(
        {.steps = piece_.seat, .ringed = inHand_ ? std::optional(piece_) : std::nullopt}));
    ui_->piece->setCurrentIndex((piece_.seat * position.piecesPerSeat()) + piece_.index);
    refreshPlaces();
    ui_->mover->setCurrentIndex(position.mover());
    ui_->nextThrow->setCurrentIndex(
        draft_.nextThrow ? ui_->nextThrow->findData(draft_.nextThrow->value) : 0);
    ui_->sun->setCurrentIndex(draft_.rules().traits().sunCount(position));
    ui_->repeats->setCurrentIndex(position.repeats());
    for (Seat seat = 0; seat < position.seats(); ++seat) {
        gates_[seat]->setChecked(position.isGateOpen(seat));
    }
    remark(advice());
    const bool possible = draft_.problem().isEmpty();
    ui_->play->setEnabled(possible);
    ui_->save->setEnabled(possible);
    ui_->ask->setEnabled(possible);
}

}  // namespace vimanam
