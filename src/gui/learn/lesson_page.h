#pragma once

#include <QWidget>

#include <memory>

#include "app/learn/tutor.h"
#include "gui/board/presenter.h"

namespace Ui {
class LessonPageForm;
}

namespace vimanam {

class Navigator;
struct Hit;

/// A lesson on the real board. It ends whenever another page is shown.
class LessonPage : public QWidget {
    Q_OBJECT

public:
    /// Shows the game's lesson from its start. The page is made on first use.
    static void teach(Navigator& shell, const Game& game);

    ~LessonPage() override;

    [[nodiscard]] const Tutor& tutor() const { return tutor_; }

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    explicit LessonPage(Navigator& shell);

    void addOtherGames();
    void fit();
    void refresh();
    [[nodiscard]] QString buttonText() const;
    [[nodiscard]] QString directions() const;
    void goOn();
    void tryMove(const Hit& hit, std::optional<Piece> carried);

    Navigator& navigator_;
    Tutor tutor_;
    Presenter presenter_;
    std::unique_ptr<Ui::LessonPageForm> ui_;
};

}  // namespace vimanam
