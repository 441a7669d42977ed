#include "core/formats/maps/TiledXml.h"

#include "core/formats/maps/TiledElements.h"
#include "core/formats/maps/TiledJson.h"

#include <QRegularExpression>
#include <QXmlStreamWriter>

namespace filma::tiled {
namespace {

class XmlWriter {
public:
    XmlWriter(QByteArray& text, const QString& comment)
        : xml_(&text)
    {
        xml_.setAutoFormatting(true);
        xml_.setAutoFormattingIndent(1);
        xml_.writeStartDocument();
        xml_.writeComment(' ' + comment + ' ');
    }

    void root(const QJsonObject& map)
    {
        element("map", map);
        xml_.writeEndDocument();
    }

private:
    static QString textOfValue(const QJsonValue& value)
    {
        if (!value.isArray())
            return value.isBool()     ? QString::number(value.toBool())
                   : value.isDouble() ? QString::number(value.toDouble(), 'g', 15)
                                      : value.toString();
        QStringList numbers;
        for (const auto& item : value.toArray())
            numbers.append(item.toInt() < 0 ? QString() : QString::number(item.toInt()));
        return numbers.join(',');
    }

    void attributes(const QJsonObject& json)
    {
        static const QRegularExpression plainName(R"(\A(?!xml)[a-z]+\z)");
        static const QStringList ofChildren =
            QStringList{"image", "imagewidth", "imageheight", "transparentcolor", "data", "encoding", "text"}
            + kShapeMarks;
        for (auto member = json.begin(); member != json.end(); ++member) {
            const bool isPlain = !member->isObject() && (!member->isArray() || kNumberLists.contains(member.key()));
            if (isPlain && !ofChildren.contains(member.key()) && plainName.match(member.key()).hasMatch())
                xml_.writeAttribute(member.key(), textOfValue(*member));
        }
    }

    void element(const QString& name, QJsonObject json)
    {
        if (name == "map" || kLayerElements.contains(name))
            json.remove("type");
        xml_.writeStartElement(name);
        attributes(json);
        writeImage(json);
        for (const Nesting& row : kNestings)
            writeNested(row, json.value(row.key));
        for (const auto& layer : json.value("layers").toArray())
            element(kLayerElements.value(kLayerTypes.indexOf(layer.toObject().value("type").toString()), "objectgroup"),
                    layer.toObject());
        writeShape(json);
        if (name == "layer") {
            xml_.writeStartElement("data");
            xml_.writeAttribute("encoding", "csv");
            xml_.writeCharacters(json.value("data").toString());
            xml_.writeEndElement();
        }
        xml_.writeEndElement();
    }

    void writeNested(const Nesting& row, const QJsonValue& value)
    {
        if (!row.listed && value.isObject())
            element(row.element, value.toObject());
        if (!row.listed || value.toArray().isEmpty())
            return;
        if (!row.wrapper.isEmpty())
            xml_.writeStartElement(row.wrapper);
        for (const auto& item : value.toArray())
            row.element == "property" ? writeProperty(row.element, item.toObject())
                                      : element(row.element, item.toObject());
        if (!row.wrapper.isEmpty())
            xml_.writeEndElement();
    }

    void writeProperty(const QString& name, QJsonObject json)
    {
        const QJsonValue value = json.value("value");
        if (value.isBool())
            json["value"] = value.toBool() ? "true" : "false";
        xml_.writeStartElement(name);
        attributes(json);
        for (const auto& item : value.toArray())
            writeProperty("item", item.toObject());
        if (const QJsonObject members = value.toObject(); !members.isEmpty()) {
            xml_.writeStartElement("properties");
            for (auto member = members.begin(); member != members.end(); ++member)
                writeProperty("property", {{"name", member.key()}, {"type", typeOf(*member)}, {"value", *member}});
            xml_.writeEndElement();
        }
        xml_.writeEndElement();
    }

    void writeImage(const QJsonObject& owner)
    {
        if (owner["image"].toString().isEmpty())
            return;
        QJsonObject image{{"source", owner["image"]}};
        if (owner.contains("transparentcolor"))
            image["trans"] = owner["transparentcolor"].toString().remove('#');
        for (const QString side : {"width", "height"})
            if (const int pixels = owner["image" + side].toInt(); pixels > 0)
                image[side] = pixels;
        element("image", image);
    }

    void writeShape(const QJsonObject& object)
    {
        for (const QString& name : kShapeMarks)
            if (object[name].toBool())
                xml_.writeEmptyElement(name);
        for (const QString& name : kPointLists) {
            QStringList pairs;
            for (const QJsonValue point : object[name].toArray())
                pairs.append(textOfValue(point["x"]) + ',' + textOfValue(point["y"]));
            if (!pairs.isEmpty())
                element(name, {{"points", pairs.join(' ')}});
        }
        if (const QJsonValue text = object["text"]; text.isObject()) {
            xml_.writeStartElement("text");
            attributes(text.toObject());
            xml_.writeCharacters(text["text"].toString());
            xml_.writeEndElement();
        }
    }

    QXmlStreamWriter xml_;
};

} // namespace

QByteArray toXml(const QJsonObject& map, const QString& comment)
{
    QByteArray text;
    XmlWriter(text, comment).root(map);
    return text;
}

} // namespace filma::tiled
