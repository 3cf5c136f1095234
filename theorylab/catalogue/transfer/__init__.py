"""From the excess risk under a margin loss to the excess risk under the 0-1 loss."""
