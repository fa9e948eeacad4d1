#pragma once

#include <QLabel>
#include <QResizeEvent>
#include <QScrollArea>
#include <QSize>
#include <QString>
#include <QWidget>

namespace vimanam {

/// Plain words for a class and their answer, in the largest type at which both fit, so that nothing
/// moves when the answer comes. What is too long even for the usual type scrolls.
class QuestionView : public QScrollArea {
    Q_OBJECT

public:
    explicit QuestionView(QWidget* parent = nullptr);

    /// With the answer hidden. It may be empty.
    void ask(const QString& question, const QString& answer);
    void setAnswerShown(bool shown);
    [[nodiscard]] bool isAnswerShown() const { return !answer_->text().isEmpty(); }
    [[nodiscard]] bool hasAnswerToShow() const {
        return !answerText_.isEmpty() && !isAnswerShown();
    }

    [[nodiscard]] QSize minimumSizeHint() const override { return {0, 40}; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fit();

    QLabel* question_;
    QLabel* answer_;
    QString answerText_;
};

}  // namespace vimanam
