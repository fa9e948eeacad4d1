#pragma once

#include <QAbstractButton>

namespace vimanam {

/// A large button with a title, a line or two of detail and perhaps a sprite. Its text is plain.
class TileButton : public QAbstractButton {
    Q_OBJECT

public:
    explicit TileButton(QWidget* parent = nullptr);

    void setDetail(const QString& detail);
    /// A few words at the right of the title.
    void setAside(const QString& aside);
    [[nodiscard]] const QString& aside() const { return aside_; }
    void setSprite(std::string sprite);
    /// Fills it with the accent colour, as the likeliest thing to press.
    void setPrimary(bool primary);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return {0, sizeHint().height()}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    /// The height with one line of detail.
    [[nodiscard]] int usualHeight() const;
    [[nodiscard]] QRectF textBox() const;

    QString aside_;
    std::string sprite_;
    bool primary_ = false;
};

}  // namespace vimanam
