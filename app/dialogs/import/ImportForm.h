#pragma once

#include "core/pipeline/import/ImportPreview.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QGroupBox;
class QLineEdit;
class QSpinBox;

namespace filma {

class LayoutEditor;

/// A control for each of an import's options. It shows those that suit the file.
class ImportForm : public QWidget {
    Q_OBJECT

public:
    explicit ImportForm(bool scenery);

    /// Throws an Error if something typed makes no sense.
    [[nodiscard]] ImportOptions options() const;

    /// Whether the import is to fit the open project, rather than keep its own machine and inks.
    [[nodiscard]] bool joins() const;
    void setJoins(bool joins);

    /// Shows the controls that this preview calls for, and fills in any choice without which there is nothing to see.
    void follow(const ImportPreview& preview, const Machine& machine);

    void pickTransparent(const Transparency& transparency);
    void pickInk(QRgb colour);

signals:
    void changed();

private:
    /// What a picture is to become.
    enum class Use { Sprites, Screen, Font, Tiles, Map };

    /// Two numbers on one row.
    struct Pair {
        QSpinBox* across = nullptr;
        QSpinBox* down = nullptr;

        [[nodiscard]] QSize value() const;
    };

    QFormLayout* addGroup(const char* name, const QString& title);
    Pair addPair(QFormLayout& form, const QString& name, const QString& title, int lowest, int value);
    void addGeneral();
    void addMap();
    void addSheet();
    void addBytes();
    void addColours();
    void choosePalette();
    void chooseTileSet();
    void cutIntoUsualTiles();
    void showRelevant();
    [[nodiscard]] bool readsNumbers() const;
    [[nodiscard]] bool readsBytes() const;
    [[nodiscard]] Use use() const;
    [[nodiscard]] Sheet sheet() const;

    const bool scenery_;
    ImportPreview::Kind kind_ = ImportPreview::Kind::Unknown;
    bool hasAttributes_ = false;
    QSize pictureSize_;
    std::optional<PaletteFile> palette_;

    QFormLayout *general_, *map_, *sheet_, *bytes_, *listing_, *colours_;
    QComboBox *target_, *file_, *sprite_, *machine_, *maskBeside_, *base_, *checksum_, *transparent_, *matching_;
    QComboBox *use_, *fit_, *dithering_, *packing_;
    QLineEdit *characters_, *tileSet_, *inks_, *key_, *zxInk_, *label_;
    QCheckBox *raw_, *flipped_, *maskInverted_, *zxCells_, *reduce_, *generate_;
    QSpinBox *phases_, *mapWidth_, *firstTile_, *offset_, *pen_;
    Pair cell_, margin_, spacing_, scale_, size_;
    LayoutEditor* layout_;
    QLayout* inksRow_;
};

} // namespace filma
