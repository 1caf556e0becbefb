-- A filter for pandoc that prints a document's blocks, in brackets, and their words.
-- Raw HTML and TeX are left out, as they are missing from a PDF or break it.

local MARKS = {Superscript = "^", Subscript = "_", Emph = "%*", Strong = "%*", Strikeout = "%~"}

local function words(inlines)
    local text = ""
    for _, it in ipairs(inlines) do
        if it.t == "Str" or it.t == "Code" or it.t == "Math" then
            text = text .. it.text
        elseif it.t == "Space" or it.t == "SoftBreak" or it.t == "LineBreak" then
            text = text .. " "
        elseif it.t == "Image" then
            text = text .. "%image " .. words(it.caption)
        elseif it.t == "Link" then
            text = text .. "%link " .. words(it.content) .. " %" .. it.target .. " "
        elseif it.t == "Note" then
            text = text .. Outline(it.content)
        elseif it.t == "Quoted" then
            local quote = it.quotetype == "SingleQuote" and "'" or '"'
            text = text .. quote .. words(it.content) .. quote
        elseif it.content then
            text = text .. (MARKS[it.t] or "") .. words(it.content)
        end
    end
    return text
end

function Outline(blocks)
    local text = ""
    local function add(kind, content)
        text = text .. " %[" .. kind .. " " .. content .. " %] "
    end
    for _, it in ipairs(blocks) do
        if it.t == "Para" or it.t == "Plain" then
            add("text", words(it.content))
        elseif it.t == "Figure" or it.t == "Div" then
            text = text .. Outline(it.content)
        elseif it.t == "Header" then
            add("heading" .. it.level, words(it.content))
        elseif it.t == "CodeBlock" then
            add("code", (it.text:gsub("\n", " %%line ")))
        elseif it.t == "BlockQuote" then
            add("quote", Outline(it.content))
        elseif it.t == "BulletList" or it.t == "OrderedList" then
            local items = ""
            for _, item in ipairs(it.content) do
                items = items .. " %item " .. Outline(item)
            end
            add(it.t .. (it.start or ""), items)
        elseif it.t == "Table" then
            local simple, cells = pandoc.utils.to_simple_table(it), ""
            for _, row in ipairs({simple.headers, table.unpack(simple.rows)}) do
                for _, cell in ipairs(row) do
                    cells = cells .. " %cell " .. Outline(cell)
                end
            end
            add("table" .. #simple.aligns, cells)
        elseif it.t ~= "RawBlock" then
            add(it.t, "")
        end
    end
    return text
end

function Pandoc(document)
    print(Outline(document.blocks))
    return pandoc.Pandoc({})
end
