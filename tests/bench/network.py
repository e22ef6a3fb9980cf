"""The network of core/model/network.cpp in PyTorch, as one would write it there for speed."""
import torch
from safetensors import safe_open
from torch import nn
from torch.nn import functional as F


def linear(weight, bias=None):
    layer = nn.Linear(*weight.shape, bias=bias is not None)
    layer.weight.data = weight.T.contiguous()
    if bias is not None:
        layer.bias.data = bias
    return layer


def norm(gain, bias):
    layer = nn.LayerNorm(len(gain))
    layer.weight.data, layer.bias.data = gain, bias
    return layer


class Layer(nn.Module):
    def __init__(self, get, heads):
        super().__init__()
        self.heads = heads
        self.qkv = linear(torch.cat([get("query"), get("key"), get("value")], dim=1))
        self.projection = linear(get("projection"))
        self.attention_norm = norm(get("attention_gain"), get("attention_bias"))
        self.expand = linear(get("expand"), get("expand_bias"))
        self.contract = linear(get("contract"), get("contract_bias"))
        self.feed_forward_norm = norm(get("feed_forward_gain"), get("feed_forward_bias"))

    def forward(self, x):
        q, k, v = self.qkv(x).view(-1, 16, 3, self.heads, 64 // self.heads).permute(2, 0, 3, 1, 4)
        mixed = F.scaled_dot_product_attention(q, k, v).transpose(1, 2).reshape(-1, 16, 64)
        x = self.attention_norm(x + self.projection(mixed))
        return self.feed_forward_norm(x + self.contract(F.relu(self.expand(x))))


class Network(nn.Module):
    def __init__(self, path):
        super().__init__()
        with safe_open(path, "pt") as file:
            get = file.get_tensor
            layers, heads = int(file.metadata()["layers"]), int(file.metadata()["heads"])
            pen = get("pen_embedding") if file.metadata()["version"] != "1" else torch.zeros(16, 64)
            self.embedding = linear(torch.cat([get("embedding"), pen]))
            self.position = nn.Parameter(get("position"))
            self.layers = nn.Sequential(
                *(Layer(lambda name: get(f"layers.{index}.{name}"), heads) for index in range(layers)))
            self.output = linear(get("output"), get("output_bias"))
            self.naming = linear(get("label_table").T, get("label_bias"))

    def logits(self, planes, hint=None):
        """Each row of `planes` is 16 cells of ink and then 16 of the pen, so that one product embeds both."""
        x = self.embedding(planes) + self.position
        x = self.layers(x if hint is None else x + hint)
        return self.output(x), self.naming(x.mean(dim=1))

    def forward(self, planes):
        """A naming pass: the probabilities, and the scores with "finished" first."""
        cells, scores = self.logits(planes)
        return torch.sigmoid(cells), scores

    def loss(self, planes, missing, label, hinted):
        """That of core/training/loss.h, without line_loss()."""
        cells, scores = self.logits(planes, (self.naming.weight[1 + label] * hinted[:, None])[:, None])
        finished = (missing.sum(dim=(1, 2)) == 0).float()
        naming = (8 * F.cross_entropy(scores[:, 1:], label, reduction="none")
                  + 10 * F.binary_cross_entropy_with_logits(scores[:, 0], finished, reduction="none")
                  + 0.01 * scores[:, 1:].logsumexp(dim=1).square())
        cell_loss = F.binary_cross_entropy_with_logits(cells, missing, weight=1 - planes[..., :16],
                                                       reduction="sum")
        return cell_loss + (naming * (1 - hinted)).sum()
