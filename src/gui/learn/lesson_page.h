#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "app/learn/tutor.h"
#include "gui/board/presenter.h"
#include "gui/navigation/page.h"

namespace Ui {
class LessonPageForm;
}

namespace vimanam {

class Command;
struct Hit;

/// A lesson on the real board.
class LessonPage : public Page {
    Q_OBJECT

public:
    LessonPage(const Settings& settings, QWidget* parent);
    ~LessonPage() override;

    void begin(const Game& game);
    void stop() { tutor_.stop(); }

    [[nodiscard]] const Tutor& tutor() const { return tutor_; }
    [[nodiscard]] std::optional<RuleSet> rulesInSight() const override;

signals:
    void left();
    void lessonWanted(const vimanam::Game& game);
    /// With the game that the learner should play first.
    void finished(const vimanam::GameChoice& choice);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void addOtherGames();
    void fit();
    void refresh();
    [[nodiscard]] QString buttonText() const;
    [[nodiscard]] QString directions() const;
    /// Whether the step offers every legal move, and whether its answer is still hidden.
    [[nodiscard]] bool isChoosing() const;
    [[nodiscard]] bool isAsking() const { return isChoosing() && correction_.isEmpty(); }
    [[nodiscard]] std::vector<Move> movesOnOffer() const;
    void goOn();
    void pick(int number);
    void choose(Move move);
    void explain(Move worse, const QString& opening);
    void tryMove(const Hit& hit, std::optional<Piece> carried);

    Tutor tutor_;
    Presenter presenter_;
    std::unique_ptr<Ui::LessonPageForm> ui_;
    Command* back_;
    /// Why the wanted move is better, once the learner has missed it or asked.
    QString correction_;
};

}  // namespace vimanam
